// A list of tables lights the tab's icon too.

import { showTurn } from "../turn-icon.js";

const look = () => showTurn(Boolean(document.querySelector(".table-row.your-turn")));

look();
document.addEventListener("htmx:after:swap", look);
