// Draws the plan's outlines, the handles and the sketch. The terrain under them is the server's picture.

import { canvas, fit, pixels } from "./camera.js";
import { allThings, byId, byReach, draft, page, sectionOf, thingAt, watch } from "./draft.js";
import { kindOf } from "./kinds.js";
import { canFinish, pen, strokeOf } from "./pen.js";
import { cornersOf, handlesOf, middleOf } from "./shapes.js";

const numbers = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 2, useGrouping: false });
let drawn = {};

export const written = (number) => numbers.format(number);

function element(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function figure(thing, icon) {
  const points = cornersOf(thing).join(" ");
  const [cx, cy] = middleOf(thing);
  if (thing.line) return ["reach", "line"].map((name) => element("polyline", { class: name, points }));
  if (thing.disc) return [element("circle", { class: "area", cx, cy, r: thing.disc[2] })];
  if (!thing.at) return [element("polygon", { class: "area", points })];
  const size = pixels(16);
  const place = { x: cx - size / 2, y: cy - size / 2, width: size, height: size };
  return [element("circle", { class: "mark", cx, cy, r: pixels(12) }), element("use", { href: icon, ...place })];
}

// Text is drawn large and scaled down, since browsers have a least font size.
function label([x, y], words) {
  return element("text", { transform: `translate(${x} ${y}) scale(${pixels(1)})`, y: 4, "font-size": 12 }, words);
}

function drawThing([key, thing]) {
  const classes = ["thing", sectionOf(key), key === draft.selected && "selected", thing.open === false && "shut"];
  const roof = thing.height && !thing.line && !["wall", "sill", "sandbags"].includes(thing.look);
  const height = roof ? [label(middleOf(thing), `${written(thing.height)}″`)] : [];
  return element("g", { class: classes.filter(Boolean).join(" "), "data-key": key }, ...figure(thing, kindOf(key, thing).icon), ...height);
}

function drawGround({ width, depth, picture }) {
  for (const id of ["ground", "picture", "scenery", "grid"]) {
    byId(id).setAttribute("width", width);
    byId(id).setAttribute("height", depth);
  }
  if (picture === drawn.plan?.picture) return;
  if (picture) byId("picture").setAttribute("href", `${page.pictures}/${picture}.webp`);
  else byId("picture").removeAttribute("href");
}

function drawHandles() {
  const handles = draft.selected && !pen.kind ? handlesOf(thingAt(draft.selected)) : [];
  const circles = handles.map(({ at: [cx, cy], between }, index) => {
    const classes = `handle${between ? " between" : ""}${index === draft.corner ? " held" : ""}`;
    return element("circle", { class: classes, "data-handle": index, cx, cy, r: pixels(between ? 3.5 : 5.5) });
  });
  byId("handles").replaceChildren(...circles.reverse());
}

function drawSketch() {
  const { corners, from, cursor, kind } = pen;
  const parts = corners.map(([cx, cy]) => element("circle", { class: "handle", cx, cy, r: pixels(4) }));
  if (corners.length) parts.push(...figure({ line: [...corners, cursor ?? corners.at(-1)] }));
  else if (from && cursor) parts.push(...figure(strokeOf(from, cursor), kind.icon));
  if (cursor) {
    const arm = pixels(9);
    parts.push(element("path", { class: "cursor", d: `M${cursor}m${-arm} 0h${2 * arm}m${-arm} ${-arm}v${2 * arm}` }));
  }
  byId("sketch").replaceChildren(...parts);
  const readout = byId("readout");
  readout.value = cursor ? readout.dataset.words.replace("{x}", written(cursor[0])).replace("{y}", written(cursor[1])) : "";
}

function showPen() {
  canvas.dataset.tool = pen.kind?.id ?? "select";
  byId("sketching").hidden = !pen.corners.length;
  byId("finish").disabled = !canFinish();
  byId("shape").hidden = !["terrain", "decor", "zones"].includes(pen.kind?.section);
  byId("shape").value = pen.shape;
  byId("shape").querySelector("[value=line]").disabled = pen.kind?.section === "zones";
  byId("trace").parentElement.hidden = !draft.plan.picture || pen.kind?.section !== "terrain";
  for (const hint of byId("hints").children) hint.hidden = !hint.dataset.hint.split(" ").includes(pen.refusal ? "refusal" : pen.shape);
  byId("hints").lastElementChild.textContent = pen.refusal;
}

export function showReview({ scenery, zones }) {
  byId("scenery").setAttribute("href", `data:image/svg+xml,${encodeURIComponent(scenery)}`);
  byId("suggested").replaceChildren(...zones.map((corners) => element("polygon", { points: corners.join(" ") })));
  byId("suggestion").hidden = !zones.length;
}

watch(() => {
  const { plan, selected } = draft;
  const resized = drawn.plan && (drawn.plan.width !== plan.width || drawn.plan.depth !== plan.depth);
  if (drawn.plan !== plan || drawn.selected !== selected || drawn.pixel !== pixels(1)) {
    drawGround(plan);
    byId("things").replaceChildren(...byReach(allThings()).map(drawThing));
    drawn = { plan, selected, pixel: pixels(1) };
  }
  drawHandles();
  drawSketch();
  showPen();
  if (resized) fit();
});
