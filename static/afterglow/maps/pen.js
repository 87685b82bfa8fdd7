// Drawing new things, by whatever device: a tap, a stroke, or corner after corner.

import { pixels } from "./camera.js";
import { add, announce, byId, draft, nudged, onTable, select, thingAt } from "./draft.js";
import { KINDS, freshName, kindOf } from "./kinds.js";
import { bearing, boxBetween, cornersOf, distance, legsOf, nearestOn, offset, tidy } from "./shapes.js";

const SNAP = 0.25;
const SAME_SPOT = 9; // pixels
const WALL_REACH = 1.5;

// With no kind, the tool is Select. `from` is where a stroke began.
export const pen = { kind: null, shape: "select", corners: [], from: null, cursor: null, refusal: "" };

export const snapped = (point) => onTable(point.map((each) => (byId("snap").checked ? Math.round(each / SNAP) * SNAP : tidy(each))));

export function take(id) {
  const kind = KINDS.find((each) => each.id === id) ?? null;
  Object.assign(pen, { kind, shape: kind?.shape ?? "select", corners: [], from: null, refusal: "" });
  document.querySelector(`#tools [value="${id}"]`).checked = true;
  select(kind ? null : draft.selected);
}

export function cancel() {
  Object.assign(pen, { corners: [], from: null });
  announce();
}

export function tap(point, near = pixels(SAME_SPOT)) {
  const { kind, shape, corners } = pen;
  if (shape === "at") return draw({ at: point });
  if (shape === "gap") return draw({ line: gapAt(point, kind.length) });
  if (shape === "box") return draw({ box: [...point, kind.length, kind.width, 0] });
  if (shape === "disc") return draw({ disc: [...point, kind.length / 2] });
  if (corners.length && distance(corners.at(-1), point) <= near) return finish();
  const closes = corners.length > 2 && distance(corners[0], point) <= near;
  if (!closes || shape === "line") corners.push(closes ? corners[0] : point);
  return closes ? finish() : announce();
}

export function strokeOf(from, to) {
  if (pen.shape === "at") return { at: to };
  if (pen.shape === "box") return { box: boxBetween(from, to) };
  if (pen.shape === "disc") return { disc: [...from, tidy(distance(from, to))] };
  return pen.shape === "outline" ? { outline: cornersOf({ box: boxBetween(from, to) }) } : { line: [from, to] };
}

export function stroke(to) {
  const from = pen.from;
  pen.from = null;
  return pen.corners.length || !distance(from, to) ? tap(to) : draw(strokeOf(from, to));
}

export const canFinish = () => pen.corners.length >= (pen.shape === "line" ? 2 : 3);

export function finish() {
  if (canFinish()) draw({ [pen.shape]: pen.corners });
}

export function duplicate() {
  const thing = thingAt(draft.selected);
  const kind = kindOf(draft.selected, thing);
  addNamed(kind, nudged(thing, [1, 1]));
}

function draw(figure) {
  const { kind } = pen;
  const pictured = Boolean(draft.plan.picture) && byId("trace").checked;
  const details = {
    terrain: { look: kind.id, height: kind.height, pictured },
    decor: { look: kind.id },
    gaps: { open: true, height: kind.height },
  }[kind.section];
  const thickness = figure.line && kind.section !== "gaps" ? { thickness: kind.width } : {};
  pen.corners = [];
  addNamed(kind, { ...figure, ...details, ...thickness });
}

function addNamed(kind, thing) {
  pen.refusal = draft.plan[kind.section].length < kind.most ? "" : kind.full;
  if (pen.refusal) announce();
  else add(kind.section, { ...thing, name: freshName(kind) });
}

// Along the nearest wall, if one is near.
function gapAt(point, length) {
  const spine = ({ box }) => [-1, 1].map((way) => offset(box, box[4] + (box[3] > box[2] ? 90 : 0), (way * Math.max(box[2], box[3])) / 2));
  const legs = draft.plan.terrain.filter((thing) => thing.height).flatMap((thing) => (thing.box ? [spine(thing)] : legsOf(thing)));
  const away = (leg) => distance(nearestOn(leg, point), point);
  const [wall] = legs.filter((leg) => away(leg) < WALL_REACH).sort((a, b) => away(a) - away(b));
  const [middle, facing] = wall ? [nearestOn(wall, point), bearing(...wall)] : [point, 0];
  return [offset(middle, facing, -length / 2), offset(middle, facing, length / 2)];
}
