// Tells a player that their turn has come: in the tab's title and icon, by a chime, and to a screen reader.

import { showTurn } from "../turn-icon.js";
import { all, byId, on, onChange, openQuestion, setting, state } from "./page.js";

const CHIME = [660, 880];
const NOTE_LENGTH = 0.45;

const wantsChime = setting("chime", false, (wanted) => wanted && chime());
let audio;
let answeredFromPrompt = false;

export function chime() {
  audio ??= new AudioContext();
  audio.resume();
  CHIME.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  });
}

on("table:updated", () => {
  document.title = state().title;
  showTurn(Boolean(openQuestion()));
  const mine = state().held.split(" ");
  for (const panel of all(".seat-panel")) panel.toggleAttribute("data-mine", mine.includes(panel.dataset.seat));
});

on("table:answered", () => {
  answeredFromPrompt = byId("prompt").contains(document.activeElement);
});

onChange(
  () => openQuestion()?.id ?? null,
  (now, before) => {
    if (!now || before === undefined) return;
    if (!before && wantsChime()) chime();
    byId("prompt").scrollTop = 0;
    const heading = openQuestion().querySelector("h2");
    // The pressed button has gone, and would take the keyboard's place on the page with it.
    if (answeredFromPrompt && document.activeElement === document.body) heading.focus({ preventScroll: true });
    else byId("announcer").textContent = heading.textContent;
  },
);
