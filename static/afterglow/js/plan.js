// A move or a placement that has been pointed at but not yet sent. The server says what it would come to.

import { announce, byId, on, onChange, onClick, openQuestion } from "../../js/table/page.js";
import { drawingOf, layer, pointOf } from "./tabletop.js";

const LEAST_INTERVAL = 50;

const marks = layer("plan");
const bar = byId("plan-bar");
let wanted = null; // the free input so far: { to, via, model, facing }
let asking = null;

/** The choice whose option a point on the table steers: the open tab's gait, or the unit to deploy. */
export function steered() {
  const question = openQuestion();
  return question?.querySelector("[data-steers]:checked") ?? question?.querySelector("[data-steers]") ?? null;
}

export const input = () => wanted ?? {};
export const isStaged = () => "staged" in byId("board").dataset;

/** Where the plan leaves the steered model. */
export function ghost() {
  const { end, radius } = bar.firstElementChild?.dataset ?? {};
  return isStaged() && end ? { ...pointOf(end), radius: Number(radius) } : null;
}

function draw(drawing) {
  marks.replaceChildren(...drawing.marks);
  bar.replaceChildren(...drawing.controls);
}

/** One question at a time, and always about the newest wish. */
async function ask() {
  for (let asked = null; wanted && wanted !== asked; ) {
    asked = wanted;
    const sketch = { prompt: openQuestion().dataset.prompt, option: steered()?.dataset.steers ?? "wait", input: asked };
    const rested = new Promise((resolve) => setTimeout(resolve, LEAST_INTERVAL));
    const drawing = await drawingOf(`plan:${JSON.stringify(sketch)}`);
    if (wanted) draw(drawing);
    if (wanted !== asked) await rested;
  }
  asking = null;
}

/** A staged plan stays when the pointer moves on, and shows its handle and its buttons. */
export function show(wish, staged) {
  if (!openQuestion()) return;
  wanted = wish;
  byId("board").toggleAttribute("data-staged", staged);
  asking ??= ask();
}

export function clear() {
  wanted = null;
  delete byId("board").dataset.staged;
  draw({ marks: [], controls: [] });
}

/** Sends the plan as it was last wished, with this option or else with its own. */
export async function send(option) {
  await asking;
  const plan = bar.firstElementChild;
  const chosen = option ?? plan?.querySelector(".primary")?.dataset.send;
  // With nothing to send, the bar says why.
  if (!chosen) byId("board").toggleAttribute("data-staged", plan !== null);
  else if (plan) announce("table:answer", { option: chosen, input: JSON.parse(plan.dataset.input) });
}

function showGait() {
  byId("board").dataset.gait = steered()?.dataset.gait ?? "";
}

onClick("[data-send]", (button) => send(button.dataset.send));
onClick("[data-cancel]", clear);
onClick("[data-waypoint]", () => show({ ...wanted, via: [...(wanted.via ?? []), wanted.to] }, true));

on("keydown", (event) => {
  if (event.key === "Escape") clear();
  if (event.key === "Enter" && event.target.id === "map" && isStaged()) send();
});

on("change", ({ target }) => {
  if (!target.closest("#prompt")) return;
  showGait();
  if (isStaged()) show({ ...wanted }, true);
});

on("table:updated", showGait);
on("table:preview", ({ detail }) => detail.place && !isStaged() && clear());
onChange(() => openQuestion()?.id, clear);
