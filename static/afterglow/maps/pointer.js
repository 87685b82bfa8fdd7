// Mouse, pen and fingers on the canvas. Two fingers always pan and zoom.

import { canvas, pan, pointAt, zoom } from "./camera.js";
import { announce, change, draft, placed, preview, select, settledPlan, thingAt, withSelected } from "./draft.js";
import { pen, snapped, stroke, tap } from "./pen.js";
import { distance, handlesOf, middleOf, withoutCorner } from "./shapes.js";

const SLOP = 6; // pixels that a tap may wander

const pointers = new Map();
let gesture = null;

const screenPoint = (event) => [event.clientX, event.clientY];
const panning = (event, last) => pan(event.clientX - last[0], event.clientY - last[1]);

function drawing(start) {
  return {
    drag: () => (pen.from = snapped(start)),
    drop: (event) => stroke(snapped(pointAt(event))),
    tap: () => tap(snapped(start)),
  };
}

// A corner that is dropped on its neighbour goes.
function pulling(index) {
  const handle = handlesOf(thingAt(draft.selected))[index];
  const drop = () => {
    const thing = thingAt(draft.selected);
    const corners = thing.line ?? thing.outline ?? [];
    const doubled = corners.findIndex((corner, at) => at && distance(corner, corners[at - 1]) < 0.13);
    change(withSelected((doubled > 0 && withoutCorner(thing, doubled)) || thing));
  };
  return { drag: (event) => preview(withSelected(handle.pulled(snapped(pointAt(event))))), drop };
}

function moving(key, start) {
  const thing = thingAt(key);
  const drag = (event) => {
    const [from, to, middle] = [snapped(start), snapped(pointAt(event)), middleOf(thing)];
    draft.selected = key;
    preview(withSelected(placed(thing, [middle[0] + to[0] - from[0], middle[1] + to[1] - from[1]])));
  };
  return { drag, drop: () => change(), tap: () => select(key) };
}

function gestureFor(event) {
  const key = event.target.closest("[data-key]")?.dataset.key ?? null;
  if (event.button) return { drag: panning };
  if (pen.kind) return drawing(pointAt(event));
  if (event.target.dataset.handle) return pulling(Number(event.target.dataset.handle));
  // A finger that lands on something it has not picked means to pan.
  if (key && (key === draft.selected || event.pointerType !== "touch")) return moving(key, pointAt(event));
  return { drag: panning, tap: () => select(key) };
}

function abandon() {
  gesture = pen.from = null;
  preview(settledPlan());
}

function pinch(event, last) {
  const [, other] = [...pointers].find(([id]) => id !== event.pointerId);
  pan((event.clientX - last[0]) / 2, (event.clientY - last[1]) / 2);
  const middle = pointAt({ clientX: (event.clientX + other[0]) / 2, clientY: (event.clientY + other[1]) / 2 });
  zoom((distance(screenPoint(event), other) || 1) / (distance(last, other) || 1), middle);
}

canvas.addEventListener("pointerdown", (event) => {
  const begun = gestureFor(event);
  canvas.setPointerCapture(event.pointerId);
  // A value that is still being typed belongs to the thing that was selected.
  if (document.activeElement.form) document.activeElement.blur();
  pointers.set(event.pointerId, screenPoint(event));
  if (pointers.size > 1) abandon();
  else gesture = { ...begun, start: screenPoint(event) };
});

canvas.addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (last) pointers.set(event.pointerId, screenPoint(event));
  if (last && pointers.size > 1) return pinch(event, last);
  if (gesture && (gesture.dragged ||= distance(gesture.start, screenPoint(event)) > SLOP)) gesture.drag(event, last);
  pen.cursor = snapped(pointAt(event));
  announce();
});

canvas.addEventListener("pointerup", (event) => {
  const ended = gesture;
  pointers.delete(event.pointerId);
  gesture = null;
  if (event.pointerType === "touch") pen.cursor = null;
  (ended?.dragged ? ended.drop : ended?.tap)?.(event);
  announce();
});

canvas.addEventListener("pointercancel", (event) => {
  pointers.delete(event.pointerId);
  abandon();
});

canvas.addEventListener("contextmenu", (event) => event.preventDefault());

function wheel(event) {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), pointAt(event));
}

canvas.addEventListener("wheel", wheel, { passive: false });

export const isDragging = () => Boolean(gesture);
