// The map editor. It holds the plan and its history; the server builds, draws and judges the table.

import { canvas, fit, zoom } from "./camera.js";
import { byId, redo, undo } from "./draft.js";
import { show } from "./inspector.js";
import "./keyboard.js";
import { cancel, finish, pen, take } from "./pen.js";
import "./whole.js";

const BUTTONS = { undo, redo, finish, cancel, "zoom-in": () => zoom(1.4), "zoom-out": () => zoom(1 / 1.4), "zoom-fit": fit };

for (const [id, deed] of Object.entries(BUTTONS)) byId(id).addEventListener("click", () => deed());

byId("tools").addEventListener("change", (event) => take(event.target.value));
byId("shape").addEventListener("change", (event) => {
  pen.shape = event.target.value;
  cancel();
});
byId("findings").addEventListener("click", (event) => {
  const key = event.target.closest("[data-show]")?.dataset.show;
  if (!key) return;
  show(key);
  canvas.focus();
});

fit();
new ResizeObserver(() => zoom(1)).observe(canvas);
