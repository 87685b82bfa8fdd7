// What is laid over the table to help: sight, ranges and heights, and the outlook of any unit that is asked about.

import * as camera from "../../js/table/camera.js";
import { all, byId, on, onChange, onClick, openQuestion, recall, remember, state } from "../../js/table/page.js";
import { drawingOf, layer } from "./tabletop.js";

const touchScreen = matchMedia("(pointer: coarse)");
const outlook = layer("outlook");

// Labels and lines keep their size on the screen at any zoom.
new MutationObserver(() => byId("board").style.setProperty("--pixel", 1 / camera.scale())).observe(byId("map"), {
  attributeFilter: ["viewBox"],
});

function show(button, shown) {
  button.ariaPressed = shown;
  byId("board").toggleAttribute(`data-no-${button.dataset.aid}`, !shown);
}

for (const button of all('[data-aid]:not([data-aid="ruler"])')) {
  const key = `afterglow.${button.dataset.aid}`;
  show(button, recall(key, true));
  button.addEventListener("click", () => {
    remember(key, button.ariaPressed !== "true");
    show(button, recall(key));
  });
}

onClick("[data-outlook]", async ({ dataset }) => {
  if (document.body.dataset.tab !== "play") document.querySelector('[data-show-tab="board"]').click();
  outlook.replaceChildren(...(await drawingOf(`outlook:${dataset.outlook}`)).marks);
  camera.showAll();
});

const putAway = () => outlook.replaceChildren();
on("board:tap", putAway);
on("keydown", (event) => event.key === "Escape" && putAway());
onChange(() => state().version, putAway);

// A finger needs the reach large to move in, and the targets in view to shoot.
on("change", ({ target }) => {
  if (target.name === "tab" && touchScreen.matches) camera.frame(target.dataset.gait ? `.reach[data-gait="${target.dataset.gait}"]` : ".lit, .reach");
});

// A phone zooms in on its own move, and must then see the enemy's, wherever that is.
onChange(
  () => byId("lit").childElementCount > 0 && openQuestion() !== null,
  (choosing) => !choosing && touchScreen.matches && camera.showAll(),
);
