// Keeps the keyboard's place on the page when the thing that had it goes away, and tells a screen reader what is asked.

import { byId, on, onChange, openQuestion } from "./page.js";

let held = null;

const shows = (element) => element?.getClientRects().length > 0;
const heading = () => openQuestion()?.querySelector("h2");

/** A browser lets go of a hidden or disabled control only later, and of a moved or removed one without a word. */
function isLost() {
  if (!held) return false;
  if (document.activeElement === document.body) return !held.isConnected || document.hasFocus();
  return document.activeElement === held && (held.matches(":disabled") || !shows(held));
}

function goHome() {
  const inDialog = document.querySelector("dialog[open] [data-close]");
  const places = [inDialog, byId("ending").querySelector("h2"), heading(), byId("prompt")];
  const home = places.find(shows);
  home?.focus({ preventScroll: true });
  return home;
}

const mend = () => isLost() && goHome();

on("focusin", ({ target }) => (held = target));
on("click", () => document.activeElement === document.body && (held = null), { capture: true });

// Chromium lays the whole page out when a focused element is removed, here in the middle of a push.
on("table:question-leaving", ({ detail }) => {
  if (detail.question.contains(document.activeElement)) document.activeElement.blur();
});

onChange(
  () => openQuestion()?.id ?? (byId("ending").hidden ? null : "ending"),
  (now, before) => {
    if (before === undefined) return;
    if (!now) return mend();
    const news = heading() ?? byId("ending").querySelector("h2");
    const waiting = document.activeElement === byId("prompt");
    const home = (waiting || isLost()) && goHome();
    if (home !== news) byId("announcer").textContent = news.textContent;
  },
);

on("htmx:after:swap", () => requestAnimationFrame(mend));
// After every other listener, one of which may hide what was pressed.
for (const name of ["click", "keyup"]) window.addEventListener(name, mend);
on("close", () => setTimeout(mend), { capture: true });
