// Beats and stories, one at a time. Nobody can click, so each stays for as long as it takes to read.

import { all, byId, on } from "../table/page.js";

const GLANCE = 1500;
const EACH_LETTER = 45;
const LONGEST = 14000;
const SHORTEST = { beat: 900, story: 4000 };
const LONGEST_QUEUE = 8;

const queue = byId("beats");
let timer = null;
let shownAt = 0;

/** The stylesheet shows only the first, so to remove it is to go on. */
function next() {
  queue.firstElementChild?.remove();
  shownAt = Date.now();
  schedule();
}

function schedule() {
  clearTimeout(timer);
  timer = null;
  const moment = queue.firstElementChild;
  if (!moment) return;
  const reading = Math.min(LONGEST, GLANCE + EACH_LETTER * moment.innerText.length);
  const hurried = reading / Math.max(1, queue.childElementCount / 2);
  const length = Math.max(hurried, moment.matches(".story") ? SHORTEST.story : SHORTEST.beat);
  timer = setTimeout(next, shownAt + length - Date.now());
}

/** When the game runs ahead, the oldest beats go unseen, and only then the oldest stories. */
function trim() {
  const waiting = [...all(":scope > .beat:not(:first-child)", queue), ...all(":scope > .story:not(:first-child)", queue)];
  for (const moment of waiting.slice(0, -LONGEST_QUEUE)) moment.remove();
}

on("table:updated", () => {
  trim();
  if (timer === null) shownAt = Date.now();
  schedule();
});
