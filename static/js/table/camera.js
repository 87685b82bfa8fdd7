// Which part of the board shows. Points are in the board's own units unless named `screen`.

import { byId, narrow, onChange } from "./page.js";

const MOST_ZOOM = 8;
const MOST_FRAMING_ZOOM = 4;
const FRAME_MARGIN = 1.06;

const map = byId("map");
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
let box = { x: 0, y: 0, width: 1, height: 1 };
let centre = { x: 0, y: 0 };
let zoom = 1;
let whenVisible = null;

/** Pixels to one of the board's units, when the whole board shows. */
const fittingScale = () => Math.min(map.clientWidth / box.width, map.clientHeight / box.height);
const visible = () => map.clientWidth > 0 && map.clientHeight > 0;

/** A phone's tools stand in a column over the map's right edge. A zoomed board may slide out from under them. */
const toolsWidth = () => (narrow.matches && document.querySelector(".board-tools")?.offsetWidth) || 0;

export const scale = () => fittingScale() * zoom;
export const middle = () => ({ ...centre });

function keptOnBoard(position, start, length, showing) {
  if (showing >= length) return start + length / 2;
  return clamp(position, start + showing / 2, start + length - showing / 2);
}

function draw() {
  if (!visible()) return;
  const width = map.clientWidth / scale();
  const height = map.clientHeight / scale();
  const across = box.width + (zoom > 1 ? toolsWidth() / scale() : 0);
  centre = { x: keptOnBoard(centre.x, box.x, across, width), y: keptOnBoard(centre.y, box.y, box.height, height) };
  map.setAttribute("viewBox", [centre.x - width / 2, centre.y - height / 2, width, height].join(" "));
  byId("board").style.setProperty("--zoom", zoom);
  byId("board").toggleAttribute("data-zoomed", zoom > 1);
}

export function fromScreen(screenX, screenY) {
  const { x, y } = new DOMPoint(screenX, screenY).matrixTransform(map.getScreenCTM().inverse());
  return { x, y };
}

export function panBy(screenX, screenY) {
  centre = { x: centre.x - screenX / scale(), y: centre.y - screenY / scale() };
  draw();
}

/** Zooms so that the point `about` stays where it is on the screen. */
export function zoomBy(factor, about = centre) {
  const before = zoom;
  zoom = clamp(zoom * factor, 1, MOST_ZOOM);
  const kept = before / zoom;
  centre = { x: about.x + (centre.x - about.x) * kept, y: about.y + (centre.y - about.y) * kept };
  draw();
}

export function showAll() {
  zoom = 1;
  whenVisible = null;
  draw();
}

/** Pans to a point, unless it shows already. */
export function reveal(point) {
  const { x, y, width, height } = map.viewBox.baseVal;
  if (point.x > x && point.x < x + width && point.y > y && point.y < y + height) return;
  centre = { ...point };
  draw();
}

/** Zooms to take in whatever matches, now or as soon as the board shows. */
export function frame(selector) {
  whenVisible = visible() ? null : () => frame(selector);
  const edges = [...map.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const drawn = edges.filter((edge) => edge.width > 0);
  if (!drawn.length) return;
  const least = (side) => Math.min(...drawn.map((edge) => edge[side]));
  const most = (side) => Math.max(...drawn.map((edge) => edge[side]));
  const from = fromScreen(least("left"), least("top"));
  const to = fromScreen(most("right"), most("bottom"));
  const clearWidth = map.clientWidth - toolsWidth();
  const needed = Math.min(clearWidth / (to.x - from.x), map.clientHeight / (to.y - from.y)) / FRAME_MARGIN;
  zoom = clamp(needed / fittingScale(), 1, MOST_FRAMING_ZOOM);
  centre = { x: (from.x + to.x + toolsWidth() / scale()) / 2, y: (from.y + to.y) / 2 };
  draw();
}

new ResizeObserver(() => {
  draw();
  whenVisible?.();
}).observe(byId("board"));

onChange(
  () => byId("ground").dataset.box,
  (text) => {
    const [x, y, width, height] = text.split(" ").map(Number);
    box = { x, y, width, height };
    showAll();
  },
);
