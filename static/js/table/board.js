// What a tap on the board means: pick a place, read a piece, or point.

import { answer, isStray } from "./answers.js";
import * as camera from "./camera.js";
import { inspect } from "./dialogs.js";
import "./gestures.js";
import { all, announce, byId, on, onChange, onClick, openQuestion } from "./page.js";
import { optionsAt, pin, pinnedPlace, pointAt } from "./preview.js";

const board = byId("board");
const touchScreen = matchMedia("(pointer: coarse)");

/** The value of a data attribute on the topmost thing under the pointer that has one. */
function topmost(under, name) {
  const marked = under.map((element) => element.closest(`#map [data-${name}]`));
  return marked.find(Boolean)?.dataset[name] ?? null;
}

function takeUp(tool) {
  if (tool) board.dataset.tool = tool;
  else delete board.dataset.tool;
  for (const button of all("button[data-tool]")) button.ariaPressed = button.dataset.tool === tool;
}

function read(under) {
  const ref = topmost(under, "inspect");
  if (ref) inspect(ref);
  return ref !== null;
}

function pick(place, touch) {
  const legal = new Set(optionsAt(place).map((option) => option.dataset.option));
  legal.delete(undefined);
  const seen = !touch || place === pinnedPlace();
  if (seen && legal.size === 1) answer([...legal][0]);
  else pin(place);
}

function ping({ x, y }) {
  announce("table:share", { name: "ping", data: { x, y } });
}

on("board:pick", ({ detail: { x, y, under, touch, event } }) => {
  const tool = event.altKey ? "ping" : board.dataset.tool;
  takeUp(null);
  if (tool === "ping") return ping({ x, y });
  if (tool === "read") return read(under);

  const option = topmost(under, "option");
  const place = topmost(under, "place");
  if (openQuestion() && (option ?? place) !== null) {
    if (isStray(event)) return;
    return option !== null && (!touch || place === null) ? answer(option) : pick(place, touch);
  }
  pin(read(under) ? null : place);
});

on("board:hold", (event) => read(event.detail.under) && event.preventDefault());
on("board:hover", ({ detail }) => pointAt(topmost(detail.under, "place")));

onClick("button[data-tool]", ({ dataset }) => takeUp(board.dataset.tool === dataset.tool ? null : dataset.tool));
on("keydown", (event) => event.key === "Escape" && takeUp(null));

byId("map").addEventListener("keydown", (event) => {
  if (event.key !== "p" || event.ctrlKey || event.metaKey) return;
  const { left, top, width, height } = event.target.getBoundingClientRect();
  ping(camera.fromScreen(left + width / 2, top + height / 2));
});

onClick("#fold-stage", (button) => {
  button.ariaExpanded = !document.body.toggleAttribute("data-stage-folded");
});

onChange(
  () => openQuestion()?.id,
  (question) => {
    if (!question) return;
    delete document.body.dataset.stageFolded;
    byId("fold-stage").ariaExpanded = true;
    if (touchScreen.matches && byId("lit").childElementCount) camera.frame(".lit, [data-reach]");
  },
);
