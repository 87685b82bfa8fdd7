// Shows what has just happened, one thing at a time. A beat passes by itself; a story waits to be dismissed.

import { all, byId, on, onClick, recall, remember, setting, state } from "./page.js";

const UNHURRIED = 2600;
const HURRIED = 450;
const HURRIED_IF_MINE = 1200;
const LONGEST_BACKLOG = 6; // of a player's own beats, and again of the others'

const beats = byId("beats");
const stories = byId("stories");
const readUpTo = `story.${document.body.dataset.table}`;
const wantsBeats = setting("beats", true, skipBeats);
let timer = null;
let shownAt = 0;

/** What came of a player's own answer must not be swept away by the bots that move straight after it. */
const isMine = (beat) => state().held.split(" ").includes(beat.dataset.by);

/** The stylesheet shows only the first of each list, so to remove it is to go on. */
function nextBeat() {
  beats.firstElementChild?.remove();
  shownAt = Date.now();
  scheduleBeat();
}

function scheduleBeat() {
  clearTimeout(timer);
  timer = null;
  if (!beats.childElementCount) return;
  const shortest = isMine(beats.firstElementChild) ? HURRIED_IF_MINE : HURRIED;
  const length = Math.max(shortest, UNHURRIED / Math.max(1, beats.childElementCount / 2));
  timer = setTimeout(nextBeat, shownAt + length - Date.now());
}

function skipBeats() {
  beats.replaceChildren();
  scheduleBeat();
}

function dismissStory() {
  const story = stories.firstElementChild;
  if (!story) return;
  const hadFocus = story.contains(document.activeElement);
  remember(readUpTo, Number(story.dataset.version));
  story.remove();
  if (hadFocus) (stories.querySelector("button") ?? byId("prompt")).focus({ preventScroll: true });
}

for (const story of all(".story", stories)) {
  if (Number(story.dataset.version) <= recall(readUpTo, -1)) story.remove();
}
stories.hidden = false;

on("table:updated", () => {
  if (document.hidden || !wantsBeats()) return skipBeats();
  const waiting = all(".beat:not(:first-child)", beats);
  for (const backlog of [waiting.filter(isMine), waiting.filter((beat) => !isMine(beat))]) {
    for (const beat of backlog.slice(0, -LONGEST_BACKLOG)) beat.remove();
  }
  if (timer === null) shownAt = Date.now();
  scheduleBeat();
});

// Whoever answers has caught up, and wants to see what their answer does.
on("table:answered", skipBeats);

onClick(".beat", (_beat, event) => {
  if (event.target.closest("[data-skip]")) skipBeats();
  else if (!event.target.closest("[data-inspect], [data-rule]")) nextBeat();
});

onClick(".story [data-dismiss]", dismissStory);

on("keydown", (event) => {
  if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
  if (beats.childElementCount) skipBeats();
  else dismissStory();
});
