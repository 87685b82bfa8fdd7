// The script of the club's pages.

import "./times.js";

// On a phone the tabs scroll sideways.
document.querySelector(".admin-tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
