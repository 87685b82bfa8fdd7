// Fills a correction's field from a tap on the board.

import { all, byId, on, onClick } from "../table/page.js";
import { show } from "../table/tabs.js";

const aiming = () => document.querySelector("[data-aim][aria-pressed=true]")?.dataset.aim;
const field = (name) => byId("correction").elements[name];

function aim(button) {
  for (const each of all("[data-aim]")) each.ariaPressed = each === button;
  show(button ? "board" : "referee");
}

/** The option whose place is the topmost thing tapped: the place `H` is drawn as `H` or as `sort:H`. */
function optionUnder(select, under) {
  const names = under.flatMap((element) => {
    const { place, inspect } = element.closest("[data-place], [data-inspect]")?.dataset ?? {};
    return [place, inspect, inspect?.slice(inspect.indexOf(":") + 1)].filter(Boolean);
  });
  const options = all("[data-stands-at]", select);
  return names.map((name) => options.find((option) => option.dataset.standsAt === name)).find(Boolean);
}

function optionNearest(select, x, y) {
  const distance = ({ dataset }) => {
    const [centreX, centreY] = dataset.centre.split(" ");
    return Math.hypot(centreX - x, centreY - y);
  };
  return all("[data-centre]", select).sort((one, other) => distance(one) - distance(other))[0];
}

function fill({ x, y, under }) {
  if (aiming() === "point") {
    field("field.x").value = x.toFixed(1);
    field("field.y").value = y.toFixed(1);
    return true;
  }
  const option = optionUnder(field(aiming()), under) ?? optionNearest(field(aiming()), x, y);
  if (option) option.selected = true;
  return Boolean(option);
}

onClick("[data-aim]", (button) => aim(button.ariaPressed === "true" ? null : button));
on("keydown", (event) => event.key === "Escape" && aiming() && aim(null));

// On the window, so as to come before a game's own script, which would take the gesture for a move.
window.addEventListener("board:press", (event) => aiming() && event.stopPropagation(), { capture: true });
window.addEventListener(
  "board:tap",
  (event) => {
    if (!aiming()) return;
    event.preventDefault();
    event.stopPropagation();
    if (fill(event.detail)) aim(null);
  },
  { capture: true },
);
