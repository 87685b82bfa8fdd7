// Pointing at the table: a drag moves a model, a click plans a move, and a second click makes it.

import { announce, byId, on, onChange, openQuestion } from "../../js/table/page.js";
import { pin } from "../../js/table/preview.js";
import * as plan from "./plan.js";
import { baseAt, distance, leeway, pointOf } from "./tabletop.js";

const SELECTING = ["afterglow.choose-unit", "afterglow.choose-action"];

let held = null; // { start, moved, drag(pointer), drop(pointer), tap() }
let onNextQuestion = null;

const pairOf = ({ x, y }) => [x, y].map((inches) => Number(inches.toFixed(2)));
const isOn = (base, pointer) => distance(base, pointer) <= base.radius + leeway({ touch: false });
const onPlace = ({ under }) => under.some((each) => each.closest("[data-place]"));
const selected = () => document.querySelector("#lit [data-selected]")?.dataset.selected;

function selectable(unit) {
  const question = openQuestion();
  return SELECTING.includes(question?.dataset.kind) && question.querySelector(`[data-option="unit:${unit}"]`) !== null;
}

function select(unit) {
  announce("table:answer", { option: `unit:${unit}` });
  return new Promise((resolve) => (onNextQuestion = resolve));
}

/** Lets the frame pick or read a base as if it had been hit squarely. */
function pickBase(base, pointer) {
  const halo = document.querySelector(`#lit :is([data-place="unit:${base.unit}"], [data-place="model:${base.model}"])`);
  announce("board:pick", { ...pointer, under: [halo, base.element].filter(Boolean) });
}

function stage(pointer) {
  const to = pairOf(pointer);
  const { via = [], model, to: before } = plan.isStaged() ? plan.input() : {};
  const asWaypoint = pointer.event.shiftKey && via.length < Number(byId("plan-bar").dataset.mostWaypoints);
  pin(null);
  if (String(to) === String(before)) plan.send();
  else plan.show({ to, model, via: asWaypoint ? [...via, to] : via }, true);
}

function tapTable(pointer) {
  const marked = pointer.under.some((each) => each.closest(".callout, .hop"));
  const base = marked ? null : baseAt(pointer, plan.steered() ? ".standing" : ".model");
  if (!base && !marked && plan.steered()) return stage(pointer);
  plan.clear();
  if (base) pickBase(base, pointer);
  else announce("board:pick", pointer);
}

// A drag may start a little way off what it drags, but a tap there means the ground.

function holdKnob(knob) {
  const pivot = pointOf(knob.closest("[data-pivot]").dataset.pivot);
  const kept = knob.closest("#plan") ? plan.input() : {};
  const drag = ({ x, y }) => {
    const facing = Math.round((Math.atan2(y - pivot.y, x - pivot.x) * 180) / Math.PI);
    plan.show({ ...kept, facing }, true);
  };
  return { drag, drop: drag, tap: tapTable };
}

function holdGhost(ghost) {
  const drag = (pointer) => plan.show({ ...plan.input(), to: pairOf(pointer) }, true);
  return { drag, drop: drag, tap: (pointer) => (isOn(ghost, pointer) ? plan.send() : stage(pointer)) };
}

/** Dragging a unit that is not yet selected selects it on the way. A finger hides the spot, so its drop must be confirmed. */
function holdBase(base) {
  let selecting = null;
  const ready = () => selected() === base.unit && plan.steered();
  const wish = (pointer) => ({ to: pairOf(pointer), model: base.model });
  return {
    drag(pointer) {
      if (ready()) plan.show(wish(pointer), false);
      else if (selectable(base.unit)) selecting ??= select(base.unit);
    },
    async drop(pointer) {
      await selecting;
      if (!ready() || distance(pointer, base) < base.radius) return plan.clear();
      const staged = pointer.touch || pointer.event.shiftKey;
      plan.show(wish(pointer), staged);
      if (!staged) plan.send();
    },
    tap(pointer) {
      if (ready() && !isOn(base, pointer)) stage(pointer);
      else if (selectable(base.unit)) select(base.unit);
      else pickBase(base, pointer);
    },
  };
}

function hold(pointer) {
  const ghost = plan.input().to && plan.ghost();
  const base = baseAt(pointer, ".standing");
  const knob = pointer.target.closest(".knob");
  if (ghost && distance(ghost, pointer) <= ghost.radius + (knob ? 0 : leeway(pointer))) return holdGhost(ghost);
  if (knob && !(base && isOn(base, pointer))) return holdKnob(knob);
  if (base && (selected() === base.unit || selectable(base.unit))) return holdBase(base);
  return null;
}

on("board:press", (event) => {
  if (event.defaultPrevented || !openQuestion()) return;
  const taken = hold(event.detail);
  if (!taken) return;
  event.preventDefault();
  held = { ...taken, start: event.detail, moved: false };
});

on("board:drag", ({ detail: pointer }) => {
  if (!held) return;
  held.moved ||= distance(pointer, held.start) > 2 * leeway({ touch: false });
  if (held.moved) held.drag(pointer);
});

on("board:release", ({ detail: pointer }) => {
  const { moved, drop, tap } = held ?? {};
  held = null;
  if (pointer.cancelled) plan.clear();
  else if (moved) drop(pointer);
  else tap?.(pointer);
});

on("board:tap", (event) => {
  if (event.detail.event.altKey) return;
  event.preventDefault();
  tapTable(event.detail);
});

on("board:hover", ({ detail: pointer }) => {
  if (plan.isStaged() || "answering" in document.body.dataset) return;
  const open = pointer.under.some((each) => each.matches("#lit :is(.reach, path.landing)"));
  const free = !onPlace(pointer) && !baseAt(pointer, ".standing") && !pointer.target.closest(".knob");
  if (open && free && plan.steered() && !("measuring" in byId("board").dataset)) plan.show({ to: pairOf(pointer) }, false);
  else plan.clear();
});

byId("map").addEventListener("pointerleave", ({ pointerType }) => {
  if (pointerType === "mouse" && !plan.isStaged() && !held) plan.clear();
});

// A line of the roster selects its unit when it can, and otherwise opens its card.
on(
  "click",
  (event) => {
    const unit = event.target.closest(".roster [data-unit]")?.dataset.unit;
    if (!unit || !selectable(unit)) return;
    event.stopPropagation();
    select(unit);
  },
  { capture: true },
);

onChange(
  () => openQuestion()?.id,
  () => onNextQuestion?.(),
);
