// Turns pointers and keys on the board into pans, zooms, and the events that a game's script may take.

import * as camera from "./camera.js";
import { announce, byId, onClick } from "./page.js";

const SLIP = { mouse: 5, touch: 10 }; // pixels that a tap may wander
const LONG_PRESS = 500;
const ZOOM_STEP = 1.4;
const PAN_STEP = 60;

const KEYS = {
  ArrowLeft: () => camera.panBy(PAN_STEP, 0),
  ArrowRight: () => camera.panBy(-PAN_STEP, 0),
  ArrowUp: () => camera.panBy(0, PAN_STEP),
  ArrowDown: () => camera.panBy(0, -PAN_STEP),
  "+": () => camera.zoomBy(ZOOM_STEP),
  "=": () => camera.zoomBy(ZOOM_STEP),
  "-": () => camera.zoomBy(1 / ZOOM_STEP),
  0: camera.showAll,
};

const map = byId("map");
const pointers = new Map();
let press = null; // { start, kind: "tap", "pan", "taken" or "spent" }
let holdTimer;

function detailOf(event) {
  const under = document.elementsFromPoint(event.clientX, event.clientY).filter((each) => map.contains(each));
  const touch = event.pointerType === "touch";
  return { ...camera.fromScreen(event.clientX, event.clientY), target: under[0] ?? map, under, touch, event };
}

const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function pinch(before, now) {
  const other = [...pointers.values()].find((each) => each !== now);
  const between = camera.fromScreen((now.clientX + other.clientX) / 2, (now.clientY + other.clientY) / 2);
  camera.zoomBy(distance(now, other) / Math.max(distance(before, other), 1), between);
  camera.panBy((now.clientX - before.clientX) / 2, (now.clientY - before.clientY) / 2);
}

function hold() {
  if (press.kind === "tap" && !announce("board:hold", detailOf(press.start))) press.kind = "spent";
}

map.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  pointers.set(event.pointerId, event);
  map.setPointerCapture(event.pointerId);
  clearTimeout(holdTimer);
  if (pointers.size > 1) {
    if (press.kind === "taken") announce("board:release", { ...detailOf(press.start), cancelled: true });
    press.kind = "pan";
    return;
  }
  const usingTool = "tool" in byId("board").dataset;
  press = { start: event, kind: usingTool || announce("board:press", detailOf(event)) ? "tap" : "taken" };
  holdTimer = setTimeout(hold, LONG_PRESS);
});

map.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return announce("board:hover", detailOf(event));
  pointers.set(event.pointerId, event);
  if (pointers.size > 1) return pinch(before, event);
  if (press.kind === "taken") return announce("board:drag", detailOf(event));
  if (press.kind === "tap" && distance(event, press.start) > (SLIP[event.pointerType] ?? SLIP.touch)) press.kind = "pan";
  if (press.kind === "pan") camera.panBy(event.clientX - before.clientX, event.clientY - before.clientY);
});

for (const ending of ["pointerup", "pointercancel"]) {
  map.addEventListener(ending, (event) => {
    if (!pointers.delete(event.pointerId)) return;
    clearTimeout(holdTimer);
    if (press.kind === "taken") announce("board:release", { ...detailOf(event), cancelled: ending !== "pointerup" });
  });
}

// A tap waits for its click, or that click would land on whatever the tap had opened.
map.addEventListener("click", (event) => {
  if (press?.kind === "tap") {
    const detail = { ...detailOf(press.start), event };
    if ("tool" in byId("board").dataset || announce("board:tap", detail)) announce("board:pick", detail);
  }
  press = null;
});

map.addEventListener("contextmenu", (event) => press?.start.pointerType === "touch" && event.preventDefault());

map.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    const speed = event.ctrlKey ? 0.01 : 0.002; // a trackpad's pinch comes as a wheel with Ctrl
    camera.zoomBy(Math.exp(-pixels * speed), camera.fromScreen(event.clientX, event.clientY));
  },
  { passive: false },
);

map.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  KEYS[event.key]();
});

onClick("[data-zoom]", (button) => KEYS[button.dataset.zoom]());
