// The table page's script. No rule lives here: it adds only what HTML cannot.

import "./live.js";
import "./tabs.js"; // before the board, which zooms to fit the room that the tabs leave it
import "./answers.js";
import "./attention.js";
import "./beats.js";
import "./board.js";
import "./dialogs.js";
import "./hints.js";
import "./journal.js";
import "./notices.js";
import "./signals.js";
import { announce } from "./page.js";

// A game's own module runs after this one, and must hear the first announcement too.
document.addEventListener("DOMContentLoaded", () => announce("table:updated"));
