// The view leans in on pieces that move or change and on the places that are lit, and draws back when all is still.
// It transforms the drawn board, which costs a TV far less than drawing it again for each frame.

import { all, byId, on, onChange, state } from "../table/page.js";

const MARGIN = 0.35; // of the view, kept around the action
const SETTLING_TIME = 350; // several quick moves are taken in together
const RESTING_TIME = 9000;

const [board, map, stage] = ["board", "map", "stage"].map(byId);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
let positions = null;
let action = [];
let timer;

/** From the board's units to pixels. Points are kept in units, which outlast a change of layout. */
const toPixels = () => byId("pieces").getCTM();
const inUnits = (x, y, within) => new DOMPoint(x, y).matrixTransform(within.getCTM()).matrixTransform(toPixels().inverse());

/** A piece is still gliding, so its attribute is asked where it will stop. */
function positionOf(piece) {
  const { e, f } = piece.transform.baseVal.getItem(0).matrix;
  return inUnits(e, f, piece.parentElement);
}

function cornersOf(shape) {
  const { x, y, width, height } = shape.getBBox();
  return width ? [inUnits(x, y, shape), inUnits(x + width, y + height, shape)] : [];
}

/** Where the pieces that have moved or changed since the last look were, and are. */
function movements() {
  const before = positions;
  positions = new Map(all("#map .piece").map((piece) => [piece.id, [piece.outerHTML, positionOf(piece)]]));
  if (!before) return [];
  return [...positions].flatMap(([id, [drawn, to]]) => {
    const [was, from] = before.get(id) ?? [null, to];
    return was === drawn ? [] : [from, to];
  });
}

/** Those that a beat names, such as the target of a shot that missed. */
function named() {
  const ids = all("#beats [data-pieces]").flatMap((beat) => beat.dataset.pieces.split(" "));
  return ids.map(byId).filter(Boolean).map(positionOf);
}

/** The stretch of the board's width that the stage leaves uncovered. */
function uncovered() {
  const width = board.clientWidth;
  if (stage.hidden || stage.closest("#side")) return [0, width];
  const [whole, cover] = [board, stage].map((element) => element.getBoundingClientRect());
  const [left, right] = [cover.left, cover.right].map((edge) => ((edge - whole.left) / whole.width) * width);
  return left > width - right ? [0, left] : [right, width];
}

function span(points, axis) {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, length: high - low };
}

function leanIn() {
  const points = [...action, ...named()].map((point) => point.matrixTransform(toPixels()));
  const [across, down] = [span(points, "x"), span(points, "y")];
  const [[left, right], width, height] = [uncovered(), board.clientWidth, board.clientHeight];
  const closest = Number(getComputedStyle(board).getPropertyValue("--closest"));
  const zoom = clamp((1 - MARGIN) * Math.min((right - left) / across.length, height / down.length), 1, closest);
  const x = clamp((left + right) / 2 - across.middle * zoom, width - width * zoom, 0);
  const y = clamp(height / 2 - down.middle * zoom, height - height * zoom, 0);
  map.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
  action = [];
  timer = setTimeout(drawBack, RESTING_TIME);
}

function drawBack() {
  clearTimeout(timer);
  action = [];
  map.style.transform = "";
}

onChange(
  () => state().version,
  (_now, before) => {
    const choices = before === undefined ? [] : all("#lit .lit, #map [data-reach]").flatMap(cornersOf);
    const alone = document.querySelector('.headlines[data-asked="1"]');
    const fresh = [...movements(), ...(alone ? choices : [])];
    if (!fresh.length || !byId("ending").hidden) return;
    if (!action.length) {
      clearTimeout(timer);
      timer = setTimeout(leanIn, SETTLING_TIME);
    }
    action.push(...fresh);
  },
);

on("table:shared", drawBack); // someone is pointing, perhaps at what is out of view
