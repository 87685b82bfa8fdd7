// What Arkham's table needs that HTML cannot do. No rule lives here: the server checks every answer.

import "./js/sliders.js";
import "./js/stories.js";
import "./js/weapons.js";
