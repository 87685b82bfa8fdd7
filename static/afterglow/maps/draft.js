// The plan that is being edited, its history, and what is selected. A plan is never changed, only replaced.
// A thing is named by its section and its place there: "terrain.3".

import { cornersOf, middleOf, movedTo } from "./shapes.js";

const MOST_UNDOS = 200;

// From the lowest on the canvas to the highest.
export const SECTIONS = ["decor", "zones", "terrain", "gaps", "ladders", "sites", "objectives"];

export const byId = (id) => document.getElementById(id);
export const page = byId("editor").dataset;
export const draft = { plan: JSON.parse(page.plan), selected: null, corner: null };

const past = [];
const future = [];
const watchers = [];
let settled = draft.plan;

export const watch = (watcher) => watchers.push(watcher);
export const settledPlan = () => settled;
export const sectionOf = (key) => key.split(".")[0];
const indexOf = (key) => Number(key.split(".")[1]);

export const thingAt = (key) => (key ? draft.plan[sectionOf(key)][indexOf(key)] : undefined);
export const allThings = () => SECTIONS.flatMap((section) => draft.plan[section].map((thing, index) => [`${section}.${index}`, thing]));
export const onTable = ([x, y]) => [Math.min(Math.max(x, 0), draft.plan.width), Math.min(Math.max(y, 0), draft.plan.depth)];
export const placed = (thing, point) => movedTo(thing, onTable(point));

export function announce() {
  if (!thingAt(draft.selected)) draft.selected = null;
  byId("undo").disabled = !past.length;
  byId("redo").disabled = !future.length;
  for (const watcher of watchers) watcher();
}

export function select(key, corner = null) {
  Object.assign(draft, { selected: key, corner });
  announce();
}

// What a drag has done so far. It is neither saved nor undone until `change`.
export function preview(plan) {
  draft.plan = plan;
  announce();
}

export function change(plan = draft.plan) {
  if (JSON.stringify(plan) !== JSON.stringify(settled)) {
    if (past.push(settled) > MOST_UNDOS) past.shift();
    future.length = 0;
    settled = plan;
  }
  preview(settled);
}

function travel(from, to) {
  if (!from.length) return;
  to.push(settled);
  const [before, section] = [settled, draft.selected && sectionOf(draft.selected)];
  settled = from.pop();
  if (section && before[section].length !== settled[section].length) draft.selected = null;
  draft.corner = null;
  preview(settled);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

export function withSelected(thing) {
  const section = sectionOf(draft.selected);
  return { ...draft.plan, [section]: draft.plan[section].with(indexOf(draft.selected), thing) };
}

export function add(section, thing) {
  Object.assign(draft, { selected: `${section}.${draft.plan[section].length}`, corner: null });
  change({ ...draft.plan, [section]: [...draft.plan[section], thing] });
}

export function removeSelected() {
  const [section, index] = [sectionOf(draft.selected), indexOf(draft.selected)];
  draft.selected = null;
  change({ ...draft.plan, [section]: draft.plan[section].toSpliced(index, 1) });
}

export function nudged(thing, [across, down]) {
  const [x, y] = middleOf(thing);
  return placed(thing, [x + across, y + down]);
}

// Small things lie over large ones, so that each can be picked.
export function byReach(things) {
  const extent = ([key, thing]) => {
    if (!["terrain", "decor"].includes(sectionOf(key)) || thing.line) return 0;
    const [first, ...rest] = cornersOf(thing);
    return thing.disc ? 2 * thing.disc[2] : Math.max(...rest.map(([x, y]) => Math.hypot(x - first[0], y - first[1])));
  };
  const layer = ([key]) => SECTIONS.indexOf(sectionOf(key));
  return things.toSorted((a, b) => layer(a) - layer(b) || extent(b) - extent(a));
}
