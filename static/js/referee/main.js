// The referee's console. It runs beside the table page's own script.

import "../front/copy.js";
import "./aim.js";
import "./corrections.js";
import "./presence.js";
import { announce, byId, on, onClick, recall, remember } from "../table/page.js";
import { show } from "../table/tabs.js";

const foldedKey = `table-view.${document.body.dataset.table}`;

function fold(folded) {
  document.body.toggleAttribute("data-console", !folded);
  remember(foldedKey, folded);
}

function describe(stop) {
  byId("timeline-help").textContent = stop?.title ?? "";
}

if (recall(foldedKey, false)) fold(true);
onClick("#fold-console", () => fold("console" in document.body.dataset));

if (byId("ending").hidden) show("referee");
onClick("[data-act-for]:not([data-act-for='-1'])", () => show("play"));
onClick("[data-nudge]", (button) => announce("table:share", { name: "nudge", data: Number(button.dataset.nudge) }));

for (const name of ["pointerover", "focusin"]) on(name, ({ target }) => describe(target.closest("button.stop")));
