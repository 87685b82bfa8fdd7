// The shared screen's script. It shares the table page's connection, and takes no input.

import "../table/live.js";
import "../table/motion.js";
import "../table/signals.js";
import "../table/timers.js";
import "./layout.js";
import "./follow.js";
import "./moments.js";
import { announce, on, state } from "../table/page.js";

on("table:updated", () => {
  document.title = state().title;
  if ("followed" in state()) location.reload(); // which leads to the next game
});

document.addEventListener("DOMContentLoaded", () => announce("table:updated"));
