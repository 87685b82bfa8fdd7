// Beside a shared screen, a phone is a hand of cards: its own question and sheet, and a nudge when its turn comes.

import { all, announce, byId, narrow, on, onChange, openQuestion, recall, remember, route, state } from "./page.js";

const BUZZ = [120, 80, 120];

const choice = `hand.${document.body.dataset.table}`;
const box = byId("beside-screen");
const themeColour = document.querySelector('meta[name="theme-color"]');
const usualColour = themeColour.content;
const isHand = () => narrow.matches && box.checked;

/** The screen shows the room's stories, cards and dice. A phone keeps its own beats, and what only it may see. */
function dropOthersMoments() {
  const mine = state().held.split(" ");
  for (const moment of all("#moments :is(.beat, .story):not([data-private])")) {
    if (!mine.includes(moment.dataset.by)) moment.remove();
  }
}

function colour(question) {
  const tone = question && getComputedStyle(question).getPropertyValue("--seat");
  themeColour.content = tone || usualColour;
  document.body.style.setProperty("--turn", tone || "");
}

on("table:updated", () => {
  box.checked = recall(choice, "hasScreen" in state() && state().held !== "");
  document.body.toggleAttribute("data-hand", isHand());
  colour(isHand() ? openQuestion() : null);
  if (!isHand()) return;
  dropOthersMoments();
  const needsBoard = openQuestion() && document.body.dataset.scene === "places";
  if (!needsBoard) document.body.dataset.scene = "stage";
});

box.addEventListener("change", () => {
  remember(choice, box.checked);
  announce("table:updated");
});

// Browsers vibrate only for a page that has been touched.
onChange(
  () => openQuestion() !== null,
  (myMove, before) => {
    if (!myMove || before === undefined || !isHand()) return;
    byId("table").scrollTop = 0;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  },
);

// The room moves on together. A page opened afterwards stays, so that the old game can still be looked at.
onChange(
  () => "followed" in state(),
  (followed, before) => {
    const inTheRoom = "hasScreen" in state() && "mayTalk" in state();
    if (followed && before === false && inTheRoom) htmx.ajax("POST", route("rematch"), { source: byId("live"), swap: "none" });
  },
);
