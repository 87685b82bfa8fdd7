// Shows what picking a place would do, before it is picked.

import { all, announce, byId, on, onChange } from "./page.js";

let previewed = null;
let pinned = false; // by a tap, so that it outlasts the pointer
let inPrompt = false; // the pointer is on the place's own button, which a copy above it would push away

export const pinnedPlace = () => (pinned ? previewed : null);

/** The prompt's own buttons for a place, barred ones included. */
export function optionsAt(place) {
  const listed = all(`#prompt .option[data-place="${CSS.escape(place)}"]`);
  return listed.filter((option) => !option.closest(".previewed, .advice"));
}

function mark() {
  document.body.toggleAttribute("data-previewing", previewed !== null);
  document.body.toggleAttribute("data-pinned", pinned);
  for (const each of all("[data-place]")) each.toggleAttribute("data-previewed", each.dataset.place === previewed);
  for (const each of all("[data-preview]")) {
    each.toggleAttribute("data-previewed", each.dataset.preview.split(" ").includes(previewed));
  }
  const box = document.querySelector("#prompt .previewed");
  const copies = previewed === null || inPrompt ? [] : optionsAt(previewed).map((option) => option.cloneNode(true));
  if (pinned && copies.length === 1) copies[0].dataset.confirm = box.dataset.confirm;
  box?.replaceChildren(...copies);
}

export function pin(place) {
  const moved = place !== previewed;
  previewed = place;
  pinned = place !== null;
  inPrompt = false;
  mark();
  if (pinned) document.querySelector("#prompt .previewed")?.scrollIntoView({ block: "nearest" });
  if (moved) announce("table:preview", { place });
}

export function pointAt(place, fromPrompt = false) {
  if (pinned || place === previewed) return;
  previewed = place;
  inPrompt = fromPrompt;
  mark();
  announce("table:preview", { place });
}

function follow(event) {
  if (event.pointerType === "touch" || event.target.closest("#map, .previewed")) return;
  const byKeyboard = event.type === "focusin" && event.target.matches(":focus-visible");
  const fromPrompt = !byKeyboard && event.target.closest("#prompt") !== null;
  pointAt(event.target.closest("[data-place]")?.dataset.place ?? null, fromPrompt);
}

on("pointerover", follow);
on("focusin", follow);
on("keydown", (event) => event.key === "Escape" && pin(null));

on("htmx:after:settle", ({ target }) => {
  if (!target.matches(".advice")) return;
  pin(target.querySelector("[data-place]")?.dataset.place ?? null);
  target.scrollIntoView({ block: "nearest" });
});

onChange(
  () => byId("prompt").querySelector(".question")?.id,
  () => pin(null),
);
on("table:updated", () => previewed !== null && mark());
