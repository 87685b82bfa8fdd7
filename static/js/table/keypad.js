// Real dice: gathers the faces that a player taps or types, and sends them as one answer.

import { answer } from "./answers.js";
import { all, on, onClick, openQuestion } from "./page.js";

const keypad = () => openQuestion()?.querySelector(".keypad:not(fieldset:disabled *)");
const slots = (which = "") => all(`[data-slot]${which}`, keypad());

function showProgress() {
  keypad().querySelector("[data-erase]").disabled = !slots(":not(:empty)").length;
  keypad().querySelector("[data-enter]").disabled = slots(":empty").length > 0;
}

function add(key) {
  const [slot] = slots(":empty");
  if (!slot || !key) return;
  slot.dataset.slot = key.dataset.face;
  slot.append(key.firstElementChild.cloneNode(true));
  showProgress();
}

function erase() {
  slots(":not(:empty)").at(-1)?.replaceChildren();
  showProgress();
}

function send() {
  if (slots(":empty").length) return;
  const faces = slots().map((slot) => Number(slot.dataset.slot));
  answer(`face:${faces[0]}`, { faces });
}

onClick(".keypad [data-face]", add);
onClick(".keypad [data-erase]", erase);
onClick(".keypad [data-enter]", send);

on("keydown", (event) => {
  const meantForSomethingElse = event.target.closest("input, select, textarea, dialog, #map");
  if (!keypad() || meantForSomethingElse || event.ctrlKey || event.metaKey || event.altKey) return;
  // A ten-sided die shows its 10 as a 0.
  if (/^\d$/.test(event.key)) add(keypad().querySelector(`[data-face="${Number(event.key) || 10}"]`));
  if (event.key === "Backspace") erase();
  if (event.key === "Enter" && !event.target.closest("button, a, summary, [data-inspect]")) send();
});
