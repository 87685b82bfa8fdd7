// A first game's hints. The server sends every one, and each is shown until this browser has seen it.

import { all, byId, narrow, on, onClick, recall, remember, setting } from "./page.js";

const seenKey = `hints.${document.documentElement.dataset.game}`;
const panel = byId("hint");
const ofEvents = new Map();
let showing = null;

const wantsHints = setting("hints", true, (wanted) => {
  if (wanted) remember(seenKey, []);
  showNext();
});

/** A phone has no room to spare, so there a hint starts folded. */
function fill(hint) {
  const [title, text] = hint.content.cloneNode(true).children;
  byId("hint-title").replaceChildren(title);
  byId("hint-body").replaceChildren(text);
  panel.open = !narrow.matches;
}

function showNext() {
  const seen = recall(seenKey, []);
  const hints = [...all("#prompt template[data-hint]"), ...ofEvents.values()];
  const hint = wantsHints() && byId("ending").hidden ? hints.find((each) => !seen.includes(each.dataset.hint)) : undefined;
  panel.hidden = !hint;
  if (hint && hint.dataset.hint !== showing) fill(hint);
  showing = hint?.dataset.hint ?? null;
}

function markSeen() {
  if (showing) remember(seenKey, [...recall(seenKey, []), showing]);
}

on("table:updated", () => {
  for (const hint of all("#event-hints template")) ofEvents.set(hint.dataset.hint, hint);
  byId("event-hints").replaceChildren();
  showNext();
});

on("table:answered", markSeen);

onClick("#hint-seen", () => {
  markSeen();
  showNext();
});

onClick("#hints-off", () => document.querySelector('[data-setting="hints"]').click());
