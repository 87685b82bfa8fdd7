// Things shown to the whole table that change no game: a ping, or a game's ruler.

import * as camera from "./camera.js";
import { announce, byId, on, route, state } from "./page.js";

const PING_TIME = 4000;
const LEAST_INTERVAL = 100;

const sender = Math.random().toString(36).slice(2);
const unsent = new Map();
let sending = false;

/** Sends the newest signal of each name, so that a dragged ruler cannot flood the table. */
async function send() {
  sending = true;
  for (const [name, data] of unsent) {
    unsent.delete(name);
    const body = JSON.stringify({ name, sent: { data, sender } });
    const headers = { "Content-Type": "application/json" };
    await fetch(route("signals"), { method: "POST", headers, body }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, LEAST_INTERVAL));
  }
  sending = false;
}

function drawPing({ x, y }, seat, who) {
  if (!Number.isFinite(x) || !Number.isFinite(y)) return;
  const mark = byId("ping").content.querySelector("g").cloneNode(true);
  camera.reveal({ x, y });
  mark.setAttribute("transform", `translate(${x} ${y}) scale(${1 / (camera.scale() || 1)})`);
  if (seat !== null) mark.dataset.seat = seat;
  mark.querySelector("text").textContent = who;
  byId("pings").append(mark);
  setTimeout(() => mark.remove(), PING_TIME);
}

on("table:share", ({ detail }) => {
  if (!("mayTalk" in state())) return;
  unsent.set(detail.name, detail.data);
  if (!sending) send();
});

on("htmx:ws:after:message:incoming", async ({ detail }) => {
  if (!detail.message.data.startsWith("{")) return;
  const { signal } = await detail.message.json();
  if (!signal) return;
  const { name, seat, who, sent } = signal;
  announce("table:shared", { name, seat, who, data: sent?.data, mine: sent?.sender === sender });
});

on("table:shared", ({ detail }) => detail.name === "ping" && drawPing(detail.data ?? {}, detail.seat, detail.who));
