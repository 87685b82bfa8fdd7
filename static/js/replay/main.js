// The replay's script. The server draws each frame; this asks for the one that the controls name.

import "../table/board.js";
import "../table/motion.js";
import "../table/notices.js";
import { all, announce, byId, on, onClick, state } from "../table/page.js";

const MOVE_TIME = 900;
const STILL_TIME = 2400; // for a move that showed a card or dice

const [position, round, speed, play] = ["position", "round", "speed", "play"].map(byId);
const rounds = all("option", round).map((option) => Number(option.value));
const wanted = () => Number(position.value);
const shown = () => Number(state().version);
const playing = () => play.ariaPressed === "true";
let loading = false;
let timer;

const STEPS = {
  back: () => seek(wanted() - 1),
  on: () => seek(wanted() + 1),
  "round-back": () => seek(rounds.findLast((version) => version < wanted()) ?? 0),
  "round-on": () => seek(rounds.find((version) => version > wanted()) ?? position.max),
  start: () => seek(0),
  end: () => seek(position.max),
  play: () => (playing() ? pause() : resume()),
};
const KEYS = { ArrowLeft: "back", ArrowRight: "on", PageUp: "round-back", PageDown: "round-on", Home: "start", End: "end", " ": "play" };

function arrived() {
  document.body.dataset.url = `${document.body.dataset.frames}/${shown()}`; // so that a card is read as it was then
  position.max = state().latest;
  round.value = rounds.findLast((version) => version <= shown());
  announce("table:updated");
}

/** One request at a time, so that a dragged slider skips the frames that it has already passed. */
async function load() {
  if (loading) return;
  loading = true;
  while (wanted() !== shown()) {
    const [version, query] = [wanted(), new URLSearchParams("seat" in state() ? { seat: state().seat } : {})];
    await htmx.ajax("GET", `${document.body.dataset.frames}/${version}?${query}`, { source: byId("scrubber"), swap: "none" });
    if (shown() === version) arrived();
    else if (wanted() === version) seek(shown()); // it failed, and a notice says why
  }
  loading = false;
  const address = new URL(location);
  address.searchParams.set("at", shown());
  history.replaceState(null, "", address);
  if (playing()) playOn();
}

function playOn() {
  clearTimeout(timer);
  if (shown() >= Number(position.max)) return pause();
  const length = byId("stills").hidden ? MOVE_TIME : STILL_TIME;
  timer = setTimeout(() => goTo(shown() + 1), length / Number(speed.value));
}

function goTo(version) {
  position.value = version;
  load();
}

function seek(version) {
  pause();
  goTo(version);
}

function pause() {
  clearTimeout(timer);
  play.ariaPressed = false;
}

function resume() {
  play.ariaPressed = true;
  goTo(wanted() < Number(position.max) ? wanted() + 1 : 0);
}

position.addEventListener("input", () => seek(wanted()));
round.addEventListener("change", () => seek(round.value));
onClick("[data-step]", (button) => STEPS[button.dataset.step]());

on("keydown", (event) => {
  const ownKeys = event.key === " " ? "button, select, dialog, [data-inspect]" : "select, dialog, #map, #log";
  if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey || event.target.closest(ownKeys)) return;
  event.preventDefault();
  STEPS[KEYS[event.key]]();
});

document.addEventListener("DOMContentLoaded", arrived);
