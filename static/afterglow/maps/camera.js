// Which part of the map the canvas shows.

import { announce, byId, draft } from "./draft.js";

const MARGIN = 1.06;
const CLOSEST = 240; // pixels to an inch

export const canvas = byId("canvas");
const view = { x: 0, y: 0, zoom: 1 };

const fittingZoom = () => Math.min(canvas.clientWidth / draft.plan.width, canvas.clientHeight / draft.plan.depth) / MARGIN;

export const pixels = (count) => count / view.zoom;

export function pointAt({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(canvas.getScreenCTM().inverse());
  return [x, y];
}

function show(x, y) {
  view.x = Math.min(Math.max(x, 0), draft.plan.width);
  view.y = Math.min(Math.max(y, 0), draft.plan.depth);
  const [width, height] = [pixels(canvas.clientWidth), pixels(canvas.clientHeight)];
  canvas.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
}

export const pan = (across, down) => show(view.x - pixels(across), view.y - pixels(down));

export function zoom(factor, [x, y] = [view.x, view.y]) {
  const before = view.zoom;
  view.zoom = Math.min(Math.max(before * factor, fittingZoom() / 2), CLOSEST);
  show(x + ((view.x - x) * before) / view.zoom, y + ((view.y - y) * before) / view.zoom);
  announce();
}

export function fit() {
  view.zoom = fittingZoom();
  show(draft.plan.width / 2, draft.plan.depth / 2);
  announce();
}

export function reveal([x, y]) {
  if (Math.abs(x - view.x) > pixels(canvas.clientWidth) / 2 || Math.abs(y - view.y) > pixels(canvas.clientHeight) / 2) show(x, y);
}
