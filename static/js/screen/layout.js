// The page is laid out for 1280×720 and scaled to the display. Nobody can scroll it, so each part is made to fit.

import { all, byId, on, onChange } from "../table/page.js";

const [WIDTH, HEIGHT] = [1280, 720];
const LEAST_CARD_ZOOM = 0.85; // a stage that would be smaller at the side lies over the board instead
const LEAST_HEADLINE_ZOOM = 0.55;

const [stage, spotlight, side] = ["stage", "spotlight", "side"].map(byId);

/** An element's size before any zoom or scale. */
function naturalSize(element) {
  element.style.zoom = 1;
  return { width: element.scrollWidth, height: element.scrollHeight };
}

function shrink(element, width, height, least = 0) {
  const natural = naturalSize(element);
  element.style.zoom = Math.max(least, Math.min(1, width / natural.width, height / natural.height));
}

function placeStage() {
  if (stage.hidden) return;
  stage.toggleAttribute("data-measuring", true);
  const fits = naturalSize(stage).width * LEAST_CARD_ZOOM <= spotlight.clientWidth;
  stage.toggleAttribute("data-measuring", false);
  if (fits && stage.parentElement !== spotlight) spotlight.prepend(stage);
  if (!fits && stage.parentElement === spotlight) byId("board").after(stage);
  if (!fits) shrink(stage, byId("board").clientWidth - 20, byId("board").clientHeight - 20);
}

/** The card takes what it needs, down to the least height of the latest events. */
function fitCard() {
  const card = all(":scope > :not([hidden])", spotlight)[0];
  if (!card) return;
  card.style.zoom = 1;
  shrink(card, spotlight.clientWidth, spotlight.clientHeight);
}

function fit() {
  document.body.style.setProperty("--scale", Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
  document.body.dataset.scene = "board";
  placeStage();
  fitCard();
  const lines = document.querySelector(".headlines");
  if (lines) shrink(lines, byId("prompt").clientWidth - lines.previousElementSibling.offsetWidth - 32, Infinity, LEAST_HEADLINE_ZOOM);
}

on("table:updated", fit);
window.addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);

// New dice tumble in: a game's screen.css says which elements they are.
onChange(
  () => byId("dice").innerHTML,
  (_now, before) => {
    if (before === undefined) return;
    side.toggleAttribute("data-landing", false);
    side.getBoundingClientRect(); // so that the animation starts afresh
    side.toggleAttribute("data-landing", true);
  },
);
