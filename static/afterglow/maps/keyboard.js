// All that a pointer can do on the canvas, by keys. They go by their place, so any layout has them.

import { canvas, fit, reveal, zoom } from "./camera.js";
import { announce, change, draft, nudged, onTable, redo, removeSelected, select, thingAt, undo, withSelected } from "./draft.js";
import { cancel, duplicate, finish, pen, snapped, take, tap } from "./pen.js";
import { isDragging } from "./pointer.js";
import { handlesOf, middleOf, tidy, turned, withoutCorner } from "./shapes.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TURN = 15;

const cursor = () => (pen.cursor ??= snapped([draft.plan.width / 2, draft.plan.depth / 2]));
const onSelected = (deed) => () => draft.selected && deed(thingAt(draft.selected));

function step(way) {
  const thing = !pen.kind && thingAt(draft.selected);
  const handle = thing && handlesOf(thing)[draft.corner];
  const to = (from) => onTable([tidy(from[0] + way[0]), tidy(from[1] + way[1])]);
  pen.cursor = to(handle?.at ?? (thing ? middleOf(thing) : cursor()));
  reveal(pen.cursor);
  if (!thing) return announce();
  // Pulling the middle of a side makes a corner, which is then the one that is held.
  const pulled = handle ? handle.pulled(pen.cursor) : nudged(thing, way);
  if (handle?.between && !thing.box) draft.corner -= (thing.line ?? thing.outline).length - 1;
  change(withSelected(pulled));
}

function press() {
  if (pen.kind) return tap(cursor(), 0);
  const { x, y } = new DOMPoint(...cursor()).matrixTransform(canvas.getScreenCTM());
  select(document.elementsFromPoint(x, y).map((each) => each.closest("[data-key]")).find(Boolean)?.dataset.key ?? null);
}

function nextCorner(thing) {
  const next = (draft.corner ?? -1) + 1;
  take("select");
  select(draft.selected, next < handlesOf(thing).length ? next : null);
}

function remove() {
  if (pen.corners.pop()) return announce();
  if (!draft.selected) return;
  if (draft.corner === null) return removeSelected();
  const fewer = withoutCorner(thingAt(draft.selected), draft.corner);
  draft.corner = null;
  change(fewer ? withSelected(fewer) : draft.plan);
}

function letGo() {
  if (pen.corners.length) cancel();
  else if (pen.kind) take("select");
  else select(draft.corner === null ? null : draft.selected);
}

const KEYS = {
  Space: press,
  Enter: () => (pen.corners.length ? finish() : press()),
  Escape: letGo,
  Delete: remove,
  Backspace: remove,
  KeyC: onSelected(nextCorner),
  BracketLeft: onSelected((thing) => change(withSelected(turned(thing, -TURN)))),
  BracketRight: onSelected((thing) => change(withSelected(turned(thing, TURN)))),
  "+": () => zoom(1.4),
  "=": () => zoom(1.4),
  "-": () => zoom(1 / 1.4),
  0: fit,
};

function withControl(event) {
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const back = () => (pen.corners.pop() ? announce() : undo());
  return { Z: event.shiftKey ? redo : back, Y: redo, D: onSelected(duplicate) }[letter];
}

function deedFor(event) {
  if (event.ctrlKey || event.metaKey) return event.target.matches("input:not([type])") ? null : withControl(event);
  if (event.target !== canvas || event.altKey) return null;
  const way = ARROWS[event.key]?.map((each) => each * (event.shiftKey ? 0.25 : 1));
  return way ? () => step(way) : (KEYS[event.key] ?? KEYS[event.code]);
}

document.addEventListener("keydown", (event) => {
  const deed = !isDragging() && deedFor(event);
  if (!deed) return;
  event.preventDefault();
  deed();
});

canvas.addEventListener("focus", () => {
  if (!canvas.matches(":focus-visible")) return;
  cursor();
  announce();
});
