// The table page's script. No rule lives here: it adds only what HTML cannot.

import "./live.js";
import "./answers.js";
import "./attention.js";
import "./beats.js";
import "./dialogs.js";
import "./errands.js";
import "./hints.js";
import "./journal.js";
import "./keypad.js";
import "./looking.js";
import "./motion.js";
import "./notices.js";
import "./nudges.js";
import "./signals.js";
import "./sound.js";
import "./tabs.js";
import "./timers.js";
import "./hand.js"; // after the tabs, whose choice of scene it amends
import "./away.js";
import "./board.js"; // late, since it zooms to fit the room that the tabs and the hints leave it
import "./focus.js"; // last, when all that shows has been settled
import { announce } from "./page.js";

// A game's own module runs after this one, and must hear the first announcement too.
document.addEventListener("DOMContentLoaded", () => announce("table:updated"));
