// Says why a request failed, in place of letting htmx swap the failure into the page.

import { byId, on, onClick } from "./page.js";

const NOTICE_TIME = 8000;

const notice = byId("notice");
const clear = () => notice.replaceChildren();
let timer;

/** Without words, the notice says that the server was not reached. */
function show(words) {
  notice.replaceChildren(byId("unsent").content.cloneNode(true));
  if (words) notice.querySelector("span").textContent = words;
}

/** A form or a dialog may keep a place of its own for the reason. */
const refusalBeside = (source) => source.closest(":is(form, dialog):has(.refusal)")?.querySelector(".refusal");

on("htmx:after:request", (event) => {
  const { response, text } = event.detail.ctx;
  const explainsItself = text.startsWith("<hx-partial");
  if (response.status < 400 || explainsItself) return;
  event.preventDefault();
  const words = response.headers.get("content-type")?.startsWith("text/plain") ? text : "";
  const nearby = refusalBeside(event.detail.ctx.sourceElement);
  if (words && nearby) nearby.textContent = words;
  else show(words);
});

on("htmx:before:request", ({ detail }) => refusalBeside(detail.ctx.sourceElement)?.replaceChildren());

on("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.response?.status < 400) return;
  if (!ctx.response) show();
  byId("reader").close();
  clearTimeout(timer);
  timer = setTimeout(clear, NOTICE_TIME);
});

on("table:answered", clear);
onClick("#notice [data-close]", clear);
