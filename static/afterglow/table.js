// Afterglow's table. No rule lives here: the server draws every path, and these modules say where the player points.

// The ruler comes first, so that while it is out it gets the pointer before any model does.
import "./js/ruler.js";
import "./js/aids.js";
import "./js/steering.js";
import "./js/tracers.js";
