// The page is laid out for 1280×720 and scaled to the display. Nobody can scroll it, so each part is made to fit.

import { byId, on } from "../table/page.js";

const [WIDTH, HEIGHT] = [1280, 720];
const LEAST_CARD_ZOOM = 0.85; // a stage that would be smaller at the side lies over the board instead
const LEAST_HEADLINE_ZOOM = 0.55;
const HEADLINE_MARGINS = 36;

const [stage, spotlight] = ["stage", "spotlight"].map(byId);
let fitting;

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

/** At its full size it takes all the room that its neighbours can give up, and then it shrinks into that room. */
function shrinkInto(element, room) {
  if (!element) return;
  element.style.zoom = 1;
  shrink(element, room.clientWidth, room.clientHeight);
}

function fitHeadlines(lines) {
  if (!lines) return;
  const beforeThem = lines.previousElementSibling.offsetWidth + HEADLINE_MARGINS;
  shrink(lines, byId("prompt").clientWidth - beforeThem, Infinity, LEAST_HEADLINE_ZOOM);
}

function fit() {
  document.body.style.setProperty("--scale", Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
  document.body.dataset.scene = "board";
  placeStage();
  shrinkInto(spotlight.querySelector(":scope > :not([hidden])"), spotlight);
  for (const part of ["seats", "ending-figures"].map(byId)) shrinkInto(part, part);
  fitHeadlines(document.querySelector(".headlines"));
}

/** Once for each frame, however many moves arrive within it. */
function fitSoon() {
  cancelAnimationFrame(fitting);
  fitting = requestAnimationFrame(fit);
}

on("table:updated", fitSoon);
window.addEventListener("resize", fitSoon);
document.fonts.addEventListener("loadingdone", fitSoon);
