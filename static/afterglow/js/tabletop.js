// What Afterglow's modules share: the bases on the table, and somewhere to draw.

import * as camera from "../../js/table/camera.js";
import { all, byId, route, state } from "../../js/table/page.js";

const LEEWAY = { mouse: 3, touch: 14 }; // pixels by which a base may be missed

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** How far off a pointer may be, in inches. */
export const leeway = ({ touch }) => (touch ? LEEWAY.touch : LEEWAY.mouse) / camera.scale();

export function pointOf(pair) {
  const [x, y] = pair.split(",").map(Number);
  return { x, y };
}

export function bases(selector = ".model") {
  return all(`#pieces ${selector} .base`).map((element) => {
    const { model, unit, at, radius, z } = element.dataset;
    return { element, model, unit, ...pointOf(at), radius: Number(radius), z: Number(z) };
  });
}

/** The nearest base that the pointer is on, or just beside. */
export function baseAt(pointer, selector) {
  const near = bases(selector).filter((base) => distance(base, pointer) <= base.radius + leeway(pointer));
  return near.sort((one, other) => distance(one, pointer) - distance(other, pointer))[0];
}

export function shape(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** A layer of the board that no push touches. */
export const layer = (id) => byId("scratch").appendChild(shape("g", { id }));

/** What the server draws for a ref: its `marks` for the board, and any `controls`. Neither, if it cannot be reached. */
export async function drawingOf(ref) {
  const query = new URLSearchParams({ ref });
  if (state().seat) query.set("seat", state().seat);
  const response = await fetch(`${route("inspect")}?${query}`).catch(() => null);
  const template = document.createElement("template");
  template.innerHTML = response?.ok ? await response.text() : "<svg></svg>";
  const [picture, ...controls] = template.content.children;
  return { marks: [...picture.children], controls };
}
