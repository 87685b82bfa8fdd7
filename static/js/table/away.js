// Remembers the last version that was in sight, and after an absence asks what has happened since.

import { byId, on, onClick, recall, remember, route, state } from "./page.js";

const ABSENCE = 3 * 60 * 1000;

const memory = `seen.${document.body.dataset.table}`;
const away = byId("away");
const close = () => away.replaceChildren();
let arriving = true;

const note = () => remember(memory, { version: Number(state().version), at: Date.now() });

function catchUp() {
  const seen = recall(memory, null);
  const besideScreen = "hand" in document.body.dataset;
  if (besideScreen || (seen && Date.now() - seen.at < ABSENCE)) return;
  const query = new URLSearchParams(seen ? { seen: seen.version } : {});
  htmx.ajax("GET", `${route("away")}?${query}`, { source: away, target: away });
}

on("table:updated", () => {
  if (document.hidden) return;
  if (arriving) catchUp();
  arriving = false;
  note();
});

on("visibilitychange", () => {
  if (!document.hidden) catchUp();
  if (!document.hidden || !arriving) note();
  arriving &&= document.hidden;
});

on("table:answered", close);
onClick("#caught-up", close);
