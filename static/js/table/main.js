// The table page's script. No rule lives here: it adds only what HTML cannot.

import "./live.js";
import "./answers.js";
import "./attention.js";
import "./beats.js";
import "./dialogs.js";
import "./hints.js";
import "./journal.js";
import "./notices.js";
import "./signals.js";
import "./tabs.js";
import "./board.js"; // last, since it zooms to fit the room that the tabs and the hints leave it
import { announce } from "./page.js";

// A game's own module runs after this one, and must hear the first announcement too.
document.addEventListener("DOMContentLoaded", () => announce("table:updated"));
