// New dice tumble, and pieces glide. Only transforms and opacity change, and nothing does for whoever asks for less motion.

import { all, announce, byId, on } from "./page.js";

const TUMBLE = [
  { opacity: 0, transform: "translate(-14px, -16px) rotate(-260deg) scale(0.6)", easing: "ease-out" },
  { opacity: 1, transform: "translate(1px, 2px) rotate(14deg) scale(1.08)", offset: 0.7 },
  { opacity: 1, transform: "none" },
];
const TUMBLE_TIME = 400;
const SCATTER_TIME = 160; // between the first die's fall and the last one's
const GLIDE = { duration: 500, easing: "ease-in-out" };
const ROLLS_REMEMBERED = 8; // a tray may go back to an older roll, which is no news

const still = matchMedia("(prefers-reduced-motion: reduce)");
const diceOf = (roll) => all(":scope > :not([aria-hidden])", roll);

function tumble(dice) {
  if (!dice.length) return;
  announce("table:rolled");
  if (still.matches) return;
  dice.forEach((die, index) => {
    die.animate(TUMBLE, { duration: TUMBLE_TIME, delay: (SCATTER_TIME * index) / dice.length, fill: "backwards" });
  });
}

let seen = null;

/** A roll that only adds to a known one, as when a die is bought, leaves the known dice lying. */
function freshDice(roll) {
  const name = roll.dataset.roll;
  if (seen.some((known) => known.name === name)) return [];
  const begun = seen.findLast((known) => name.startsWith(`${known.name} `));
  return diceOf(roll).slice(begun?.count ?? 0);
}

on("table:updated", () => {
  const rolls = all("#dice [data-roll], #stage [data-roll]");
  if (seen) rolls.map(freshDice).forEach(tumble);
  const showing = rolls.map((roll) => ({ name: roll.dataset.roll, count: diceOf(roll).length }));
  const earlier = (seen ?? []).filter((known) => !showing.some(({ name }) => name === known.name));
  seen = [...earlier.slice(-ROLLS_REMEMBERED), ...showing];
});

let shownBeat = null;

function noticeBeat() {
  const beat = byId("beats").firstElementChild;
  if (beat === shownBeat) return;
  shownBeat = beat;
  if (!beat) return;
  tumble(all("[data-roll]", beat).flatMap(diceOf));
  announce("table:beat", { beat });
}

if (byId("beats")) new MutationObserver(noticeBeat).observe(byId("beats"), { childList: true });

/** WebKit does not take the attribute `transform` for a style, so there the stylesheet's transition never runs. */
function stylesheetGlides() {
  const probe = byId("pieces").cloneNode();
  probe.removeAttribute("id");
  probe.setAttribute("transform", "translate(1 1)");
  document.querySelector(".page-defs").append(probe);
  const styled = getComputedStyle(probe).transform !== "none";
  probe.remove();
  return styled;
}

const asStyle = (attribute) => attribute.replace(/\((\S+) (\S+)\)/, "($1px, $2px)");

function glide({ target: piece, oldValue }) {
  const now = piece.getAttribute("transform");
  if (still.matches || !piece.matches(".piece") || !oldValue || oldValue === now) return;
  const midway = getComputedStyle(piece).transform;
  piece.animate({ transform: [midway === "none" ? asStyle(oldValue) : midway, asStyle(now)] }, GLIDE);
}

if (!stylesheetGlides()) {
  const watched = { subtree: true, attributeFilter: ["transform"], attributeOldValue: true };
  new MutationObserver((moves) => moves.forEach(glide)).observe(byId("map"), watched);
}
