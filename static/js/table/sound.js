// The table's sounds, for whoever turns them on. They are made here from tones and noise.

import { byId, on, onChange, openQuestion, setting } from "./page.js";

const STALE_AFTER = 400; // a browser may hold a sound back until the page is touched, and by then it means nothing
const LEAST_GAP = 350; // the tray and the beat may both show one roll

let audio;
let noise;
const playedAt = new Map();

/** Sounds a source for a moment, fading from this loudness. */
function strike(source, output, after, length, loudness) {
  const start = audio.currentTime + after;
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(frequency, { after = 0, length = 0.45, loudness = 0.15, type = "sine", fallsTo = frequency } = {}) {
  const source = new OscillatorNode(audio, { frequency, type });
  source.frequency.setValueAtTime(frequency, audio.currentTime + after);
  source.frequency.exponentialRampToValueAtTime(fallsTo, audio.currentTime + after + length);
  strike(source, source, after, length, loudness);
}

function knock(frequency, { after = 0, length = 0.04, loudness = 0.5 } = {}) {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate / 4, sampleRate: audio.sampleRate });
    noise.copyToChannel(noise.getChannelData(0).map(() => Math.random() * 2 - 1), 0);
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2 });
  strike(source, source.connect(band), after, length, loudness);
}

const tune = (notes, step, options) => notes.forEach((note, index) => tone(note, { ...options, after: index * step }));

const SOUNDS = {
  turn: () => tune([660, 880], 0.14),
  dice: () => [0, 0.07, 0.12, 0.2, 0.31].forEach((after) => knock(1800 + Math.random() * 1400, { after, loudness: 0.7 - after })),
  hit() {
    knock(900, { length: 0.12 });
    tone(220, { length: 0.2, loudness: 0.3, type: "triangle", fallsTo: 70 });
  },
  loss: () => tune([311, 233], 0.16, { length: 0.5, type: "triangle" }),
  victory: () => tune([523, 659, 784, 1047], 0.15, { length: 0.9, loudness: 0.12, type: "triangle" }),
  defeat: () => tune([392, 349, 311, 262], 0.28, { length: 1.1, loudness: 0.14, type: "triangle" }),
};

function wake() {
  audio ??= new AudioContext();
  return audio.resume().catch(() => {}); // no loudspeaker, say
}

export async function play(name) {
  const asked = performance.now();
  if (asked - (playedAt.get(name) ?? -Infinity) < LEAST_GAP) return;
  playedAt.set(name, asked);
  if (audio?.state !== "running") {
    await wake();
    if (performance.now() - asked > STALE_AFTER) return;
  }
  SOUNDS[name]();
}

const wantsSound = setting("sound", false, (wanted) => wanted && wake().then(() => play("turn")));
const playIfWanted = (name) => wantsSound() && play(name);

// Safari lets sound start only within a tap or a key press.
for (const gesture of ["click", "keydown"]) on(gesture, () => wantsSound() && audio?.state !== "running" && wake());

on("table:rolled", () => document.hidden || playIfWanted("dice"));

on("table:beat", ({ detail: { beat } }) => {
  const name = beat.querySelector("[data-sound]")?.dataset.sound;
  if (name && !document.hidden) playIfWanted(name);
});

onChange(
  () => openQuestion() !== null,
  (myMove, before) => myMove && before === false && playIfWanted("turn"),
);

onChange(
  () => !byId("ending").hidden,
  (over, before) => over && before === false && playIfWanted(byId("ending").matches(".defeat") ? "defeat" : "victory"),
);
