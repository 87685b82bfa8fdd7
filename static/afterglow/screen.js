// The shared screen shows the players' rulers, and the shots as they are fired.

import "./js/ruler.js";
import "./js/tracers.js";
