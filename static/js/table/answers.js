// Sends answers, each naming the prompt that the player was looking at.

import { all, announce, byId, on, onChange, onClick, openQuestion } from "./page.js";

// Nobody reads a new question this fast, so a click that comes sooner was meant for the last one.
const SETTLING_TIME = 250;

let pressedOn = null;
let settlingTimer;

export function answer(option, input) {
  const form = byId("answer");
  if (!openQuestion() || "answering" in document.body.dataset) return;
  form.elements.option.value = option;
  form.elements.input.value = input === undefined ? "" : JSON.stringify(input);
  document.body.dataset.answering = "";
  htmx.trigger(form, "answer");
  announce("table:answered");
}

/** Whether this click comes too soon to be meant for the question that is open now. */
export function isStray(event) {
  const secondOfTwo = event.detail === 2 && pressedOn !== openQuestion()?.id;
  return secondOfTwo || (event.detail > 0 && "settling" in document.body.dataset);
}

function typedInput(form) {
  const fields = [...new FormData(form)].filter(([name]) => name.startsWith("input."));
  return Object.fromEntries(fields.map(([name, value]) => [name.slice("input.".length), value]));
}

on("mousedown", (event) => event.detail === 1 && (pressedOn = openQuestion()?.id), { capture: true });

onClick("[data-option]", (button, event) => {
  if (button.closest("#map") || event.target.closest("[data-rule]") || isStray(event)) return;
  if (!("withInput" in button.dataset)) answer(button.dataset.option);
  else if (byId("answer")?.reportValidity()) answer(button.dataset.option, typedInput(byId("answer")));
});

on("table:answer", ({ detail }) => answer(detail.option, detail.input));

on("submit", (event) => {
  if (event.target.id !== "answer") return;
  event.preventDefault();
  if (!event.submitter) all("[data-with-input]", event.target)[0]?.click();
});

on("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.response?.status !== 204 && ctx.sourceElement.id === "answer") delete document.body.dataset.answering;
});

onChange(
  () => openQuestion()?.id ?? null,
  (_now, before) => {
    delete document.body.dataset.answering;
    if (before === undefined) return;
    document.body.dataset.settling = "";
    clearTimeout(settlingTimer);
    settlingTimer = setTimeout(() => delete document.body.dataset.settling, SETTLING_TIME);
  },
);
