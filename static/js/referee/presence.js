// Marks the seats whose pages answer a roll call.

import { all, announce, on } from "../table/page.js";

const CALL_EVERY = 15_000;
const GONE_AFTER = 2.5 * CALL_EVERY;

const heardAt = new Map();

function mark() {
  for (const seat of all(".roster-seat")) {
    seat.toggleAttribute("data-online", Date.now() - heardAt.get(Number(seat.dataset.seat)) < GONE_AFTER);
  }
}

function callTheRoll() {
  if (document.body.dataset.connection === "live" && !document.hidden) announce("table:share", { name: "roll-call", data: null });
  mark();
}

on("table:shared", ({ detail: { name, data } }) => {
  if (name !== "present" || !Array.isArray(data)) return;
  for (const seat of data) heardAt.set(seat, Date.now());
  mark();
});

on("table:updated", mark);
on("visibilitychange", callTheRoll);
on("htmx:ws:after:message:incoming", callTheRoll, { once: true });
setInterval(callTheRoll, CALL_EVERY);
