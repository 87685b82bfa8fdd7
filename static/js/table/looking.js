// Tells a club's server that the awaited player is at the table, which holds back their turn notice.

import { on, openQuestion, route, state } from "./page.js";

const TELL_EVERY = 20_000; // well within the shortest delay
const IDLE_AFTER = 5 * 60_000; // a page left open in an empty room must not hold a notice back for ever

let stirredAt = Date.now();

function tell() {
  if (!("member" in state())) return;
  if (document.hidden || !openQuestion() || Date.now() - stirredAt > IDLE_AFTER) return;
  fetch(route("looking"), { method: "POST" }).catch(() => {});
}

function stir() {
  stirredAt = Date.now();
}

for (const name of ["pointermove", "pointerdown", "keydown", "wheel"]) on(name, stir, { passive: true, capture: true });
on("visibilitychange", () => {
  stir();
  tell();
});
setInterval(tell, TELL_EVERY);
tell();
