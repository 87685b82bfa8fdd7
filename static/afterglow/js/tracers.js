// While a beat tells of a shot or a blow, the table shows who dealt it to whom.

import { byId } from "../../js/table/page.js";
import { layer, shape } from "./tabletop.js";

const tracer = layer("tracer");
let traced = null;

/** A model that was killed has left its remains. */
function whereIs(id) {
  const piece = byId(id) ?? byId(id.replace("model-", "remains-"));
  return piece?.getAttribute("transform").match(/-?[\d.]+/g);
}

new MutationObserver(() => {
  const beat = byId("beats").firstElementChild;
  if (beat === traced) return;
  traced = beat;
  const [from, to] = beat?.querySelector("[data-pieces]")?.dataset.pieces.split(" ").map(whereIs) ?? [];
  if (!from || !to) return tracer.replaceChildren();
  tracer.replaceChildren(shape("polyline", { points: `${from} ${to}` }), shape("circle", { cx: to[0], cy: to[1], r: 1 }));
}).observe(byId("beats"), { childList: true });
