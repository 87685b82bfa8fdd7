// Keeps the correction's fields true to the game, without disturbing whoever is filling them in.

import { byId, on, onChange, route, state } from "../table/page.js";

const QUIET_TIME = 400; // bots move in bursts

const form = () => byId("correction");
let stale = false;
let timer;

function filledIn() {
  return [...new FormData(form())].filter(([name]) => name !== "reason");
}

/** Whatever is typed or chosen while the fields travel is newer than they are, so they are asked for again. */
async function load(values) {
  stale = false;
  const before = String(filledIn());
  const response = await fetch(`${route("correction")}?${new URLSearchParams(values)}`).catch(() => null);
  if (!response?.ok) return (stale = true);
  const text = await response.text();
  if (!form()) return;
  if (String(filledIn()) !== before) return (stale = true);
  const target = byId("correction-fields");
  const focused = target.contains(document.activeElement) ? document.activeElement.name : "";
  target.innerHTML = text;
  form().elements[focused]?.focus();
}

function refresh() {
  const inUse = byId("correction-fields")?.matches(":focus-within, :has([aria-pressed=true])");
  if (form() && stale && !inUse) load(filledIn());
}

function startAfresh() {
  form().querySelector(".refusal").replaceChildren();
  load({ kind: form().elements.kind.value });
}

onChange(
  () => form() && state().version,
  () => {
    stale = true;
    form()?.querySelector(".refusal").replaceChildren(); // it spoke of an earlier position
    clearTimeout(timer);
    timer = setTimeout(refresh, byId("correction-fields")?.childElementCount ? QUIET_TIME : 0);
  },
);

on("focusout", () => setTimeout(refresh));
on("change", ({ target }) => target.matches("#correction [name=kind]") && startAfresh());

on("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status >= 400 || !ctx.sourceElement.matches("#correction, #tool-secrets")) return;
  ctx.sourceElement.elements.reason.value = "";
  if (ctx.sourceElement === form()) startAfresh();
});
