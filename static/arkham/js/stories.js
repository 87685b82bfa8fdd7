// Keeps each card together with what came of it, and shows a mythos card's steps on the board.

const READING_TIME = 9000; // for all the cards that are waiting
const LEAST_ROOM = 240; // pixels for a card below the question

const stories = document.getElementById("stories");
const all = (selector) => [...document.querySelectorAll(selector)];
const dismiss = () => stories.querySelector("[data-dismiss]")?.click();
const taleIn = (story) => story.querySelector("[data-tale]")?.dataset.tale;
let aside;
let timer;

const toldSince = (one, other) =>
  one.dataset.version - other.dataset.version || one.dataset.number - other.dataset.number;

/** A mythos card's step is the first such thing to happen after the card was drawn, in the same move. */
function placeOnMythos(beat, step) {
  const story = all("#stories > .story").findLast((each) => toldSince(beat, each) > 0);
  if (story?.dataset.version !== beat.dataset.version) return null;
  return story.querySelector(`[data-step="${step}"] > .outcome:empty`);
}

/** A beat passes by itself. Moved onto its card, it stays for as long as the card does. */
function keepOutcomes() {
  for (const outcome of all("#beats [data-source], #beats [data-mythos-step]")) {
    const { source, mythosStep } = outcome.dataset;
    const beat = outcome.closest(".beat");
    const box = source
      ? all(`#stories [data-tale="${CSS.escape(source)}"] > .outcome`).at(-1)
      : placeOnMythos(beat, mythosStep);
    if (!box) continue;
    box.append(outcome);
    beat.remove();
  }
}

/** While an encounter is on the stage its story stands aside. It comes back to tell how things turned out. */
function standAside() {
  const staged = document.querySelector("#stage [data-tale]")?.dataset.tale;
  const back = aside;
  if (back) stories.insertBefore(back, [...stories.children].find((each) => toldSince(each, back) > 0) ?? null);
  keepOutcomes();
  aside = all("#stories > .story").findLast((story) => staged && taleIn(story) === staged);
  aside?.remove();
  if (back && !back.querySelector(".outcome > *")) back.remove();
}

/** Somebody else's encounter makes way by itself for the card behind it. */
function makeWay() {
  clearTimeout(timer);
  const story = stories.firstElementChild;
  const reader = story?.querySelector("[data-reader]")?.dataset.reader;
  const mine = document.getElementById("state").dataset.held.split(" ").includes(reader);
  if (reader && !mine && story.nextElementSibling)
    timer = setTimeout(dismiss, READING_TIME / stories.childElementCount);
}

function followMythos(step = "all") {
  const card = document.querySelector("#stories > :first-child [data-mythos]");
  const onBoard = document.querySelector("#overlay [data-mythos]");
  if (card && card.dataset.mythos === onBoard?.dataset.mythos) document.body.dataset.following = step;
  else delete document.body.dataset.following;
}

document.addEventListener("table:updated", () => {
  standAside();
  followMythos();
});

// Whoever answers has caught up, so a quiet turn costs no click for a card. Unseen news of the town stays.
document.addEventListener("table:answered", () => {
  do dismiss();
  while (stories.firstElementChild && taleIn(stories.firstElementChild));
});

stories.addEventListener("pointerover", (event) => followMythos(event.target.closest("[data-step]")?.dataset.step));
new MutationObserver(() => {
  makeWay();
  followMythos();
}).observe(stories, { childList: true });

// The stylesheet lays the news below the question while places are lit.
new ResizeObserver(([{ target }]) => {
  const ends = `min(${target.getBoundingClientRect().bottom}px, 100% - ${LEAST_ROOM}px)`;
  document.getElementById("moments").style.setProperty("--question-ends", ends);
}).observe(document.getElementById("prompt"));
