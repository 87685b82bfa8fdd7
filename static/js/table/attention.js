// Shows a player that their turn has come: in the tab's title and icon, and on their seat's panel.

import { showTurn } from "../turn-icon.js";
import { all, byId, on, openQuestion, state } from "./page.js";

on("table:updated", () => {
  document.title = state().title;
  showTurn(Boolean(openQuestion()));
  const mine = state().held.split(" ");
  for (const panel of all(".seat-panel")) panel.toggleAttribute("data-mine", mine.includes(panel.dataset.seat));
});

// Before a push and not after it, when scrolling would lay the page out once more.
on("table:question-leaving", () => (byId("prompt").scrollTop = 0));
