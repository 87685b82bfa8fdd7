// Conveniences for the pages outside the table. Every form works without them.

import "./code-boxes.js";
import "./copy.js";
import "./forms.js";
import "./leaving.js";
import "./offline.js";
import "./your-turn.js";
