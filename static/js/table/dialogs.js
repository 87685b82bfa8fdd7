// The reader, which shows a card or a rule, and the menu.

import { all, byId, on, onChange, onClick, route, state } from "./page.js";

const reader = byId("reader");
const trail = []; // what has been read since the reader opened, for its Back button

async function showLast(swap = "innerHTML") {
  byId("reader-back").hidden = trail.length < 2;
  await htmx.ajax("GET", trail.at(-1), { source: reader, target: "#reader-body", swap });
}

async function read(address) {
  if (!reader.open) trail.length = 0;
  if (trail.at(-1) !== address) trail.push(address);
  if (!reader.open) byId("reader-body").replaceChildren();
  await showLast();
  if (!reader.open && byId("reader-body").hasChildNodes()) reader.showModal();
}

/** Lets Tab stop at whatever can be read, except in the log and on the board, which hold too many. */
function makeReachable() {
  for (const each of all("[data-inspect]:not([tabindex], button, button *, #log *, #map *, #beats *)")) each.tabIndex = 0;
}

export function inspect(ref) {
  const { seat } = state();
  read(`${route("inspect")}?${new URLSearchParams(seat === undefined ? { ref } : { ref, seat })}`);
}

onClick("[data-rule], [data-inspect]", (target, event) => {
  if (target.dataset.rule) {
    event.preventDefault();
    read(`${document.body.dataset.rules}/${encodeURIComponent(target.dataset.rule)}`);
  } else if (!event.target.closest("#map, [data-option], summary, label, input, select")) {
    inspect(target.dataset.inspect);
  }
});

on("keydown", (event) => {
  const readable = event.target.matches("[data-inspect]:not(button)");
  if (!readable || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  inspect(event.target.dataset.inspect);
});

on("htmx:after:swap", makeReachable);
on("table:updated", makeReachable);

onClick("#reader-back", () => {
  trail.pop();
  showLast();
});

onChange(
  () => state().version,
  () => reader.open && showLast("innerMorph"),
);

onClick("#open-menu", () => byId("menu").showModal());
onClick("dialog [data-close]", (button) => button.closest("dialog").close());
on("table:answered", () => reader.close());

on("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.request.method === "POST") byId("menu").close();
});

// A dialog's content fills it, so only a click on the backdrop lands on the dialog itself.
on("click", ({ target }) => target.matches("dialog") && target.close());

onClick("[data-ending]", ({ dataset }) => {
  document.body.toggleAttribute("data-ending-folded", dataset.ending === "fold");
});
