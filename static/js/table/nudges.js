// What a player's page does for the referee's console: it answers a roll call, and passes a nudge on.

import { announce, byId, on, state } from "./page.js";
import { play } from "./sound.js";

const NUDGE_TIME = 6000;

const held = () => state().held.split(" ").filter(Boolean).map(Number);

function showNudge() {
  const nudge = byId("nudge").content.firstElementChild.cloneNode(true);
  byId("notice").replaceChildren(nudge);
  setTimeout(() => nudge.remove(), NUDGE_TIME);
  // A browser stays silent until its page has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.([120, 60, 120]);
  play("turn");
}

on("table:shared", ({ detail: { name, data, mine } }) => {
  if (name === "roll-call" && held().length) announce("table:share", { name: "present", data: held() });
  if (name === "nudge" && !mine && held().includes(data)) showNudge();
});
