// The ruler: from base to base or to any point, at any time, and shown to everyone at the table.

import { announce, byId, on, onClick, state } from "../../js/table/page.js";
import { baseAt, distance, layer, leeway, shape } from "./tabletop.js";

const LINGERS = 10_000; // milliseconds for which another person's ruler stays

const rulers = layer("rulers");
const drawn = new Map();
const inches = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });
let anchor = null;

const measuring = () => "measuring" in byId("board").dataset;
const isEnd = (end) => [end?.x, end?.y, end?.radius].every(Number.isFinite);

function endAt(pointer) {
  const { x, y, radius = 0, z = null } = baseAt(pointer) ?? pointer;
  return { x, y, radius, z };
}

function edge(end, toward) {
  const share = end.radius / (distance(end, toward) || 1);
  return { x: end.x + (toward.x - end.x) * share, y: end.y + (toward.y - end.y) * share };
}

/** Height counts between two bases. A bare point is taken to be level with the other end. */
function length(from, to) {
  const rise = Number.isFinite(from.z) && Number.isFinite(to.z) ? from.z - to.z : 0;
  return Math.hypot(Math.max(distance(from, to) - from.radius - to.radius, 0), rise);
}

function picture(from, to, who) {
  const [start, end] = [edge(from, to), edge(to, from)];
  const points = `${start.x},${start.y} ${end.x},${end.y}`;
  const words = [who, `${inches.format(length(from, to))}″`].filter(Boolean).join(" · ");
  const width = words.length * 6.1 + 11;
  const plate = shape("rect", { x: -width / 2, y: -9, width, height: 18, rx: 3 });
  const middle = `translate(${(start.x + end.x) / 2} ${(start.y + end.y) / 2})`;
  return [
    shape("g", { class: "way" }, shape("polyline", { points }), shape("polyline", { points })),
    shape("polyline", { class: "inch-marks", points }),
    ...[from, to].map(({ x, y, radius }) => shape("circle", { cx: x, cy: y, r: radius || 0.15 })),
    shape("g", { class: "tag loud", transform: middle }, shape("g", { class: "upright" }, plate, shape("text", { y: 4.3 }, words))),
  ];
}

function draw(line, seat, who = "") {
  drawn.get(who)?.remove();
  if (!isEnd(line?.from) || !isEnd(line?.to)) return;
  const ruler = shape("g", { class: "ruler", "data-seat": seat }, ...picture(line.from, line.to, who));
  drawn.set(who, rulers.appendChild(ruler));
  if (who) setTimeout(() => ruler.remove(), LINGERS);
}

function lay(line) {
  draw(line, state().seat);
  announce("table:share", { name: "ruler", data: line });
}

const stretchTo = (pointer) => lay({ from: anchor, to: endAt(pointer) });

function takeOut(out) {
  if (out === measuring()) return;
  byId("board").toggleAttribute("data-measuring", out);
  document.querySelector('[data-aid="ruler"]').ariaPressed = out;
  anchor = null;
  if (!out) lay({});
}

onClick('[data-aid="ruler"]', () => takeOut(!measuring()));
on("keydown", (event) => event.key === "Escape" && takeOut(false));
on("table:answered", () => takeOut(false));

on("board:press", (event) => {
  if (!measuring()) return;
  event.preventDefault();
  anchor ??= endAt(event.detail);
  stretchTo(event.detail);
});

for (const moving of ["board:drag", "board:hover"]) on(moving, ({ detail }) => anchor && stretchTo(detail));

// Let go where it was pressed, the ruler waits for its other end.
on("board:release", ({ detail }) => {
  if (anchor && (detail.cancelled || distance(anchor, endAt(detail)) > leeway(detail))) anchor = null;
});

on("table:shared", ({ detail: { name, data, seat, who, mine } }) => name === "ruler" && !mine && draw(data, seat, who));
