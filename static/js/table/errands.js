// The dialog for a short task, such as choosing where to rewind to. It closes when the task is done.

import { byId, on } from "./page.js";

const errand = byId("errand");
const body = byId("errand-body");

on("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target !== body || errand.open) return;
  byId("menu").close();
  errand.showModal();
  body.querySelector(":checked[type=radio]")?.scrollIntoView({ block: "center" });
});

on("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status === 204 && body.contains(ctx.sourceElement)) errand.close();
});

// It may have shown a secret or a private link.
errand.addEventListener("close", () => errand.open || body.replaceChildren());
