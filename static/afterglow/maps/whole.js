// The form for the map as a whole: its name, its size and its picture.

import { SECTIONS, allThings, byId, change, draft, page, watch } from "./draft.js";
import { allows, fill, onEdit, refuse } from "./fields.js";
import { ask } from "./saving.js";
import { scaled, tidy } from "./shapes.js";

const form = byId("whole");
let shown;

function rescale(side, size) {
  const { plan } = draft;
  const [factor, other] = [size / plan[side], side === "width" ? "depth" : "width"];
  if (!allows(form.elements[other], plan[other] * factor)) return refuse(form.elements[side], form.dataset.tooFar);
  const sections = SECTIONS.map((section) => [section, plan[section].map((thing) => scaled(thing, factor))]);
  change({ ...plan, ...Object.fromEntries(sections), [side]: size, [other]: tidy(plan[other] * factor) });
}

// An empty map takes the picture's proportions. Under terrain, the picture takes the map's.
async function addPicture({ target: input }) {
  const problem = byId("picture-problem");
  if (!input.files.length) return;
  try {
    const { digest, width, height } = await ask(`${page.shelf}/pictures`, input.files[0]);
    const depth = tidy((draft.plan.width * height) / width);
    const reshaped = !allThings().length && allows(form.elements.depth, depth) ? { depth } : {};
    change({ ...draft.plan, ...reshaped, picture: digest });
    byId("to-scale").checked = problem.hidden = true;
  } catch (refusal) {
    Object.assign(problem, { textContent: refusal.message, hidden: false });
  }
  input.value = "";
}

watch(() => {
  const { name, text, width, depth, ground, picture } = draft.plan;
  const values = { name, text, width, depth, ground: picture ? undefined : ground };
  if (shown === (shown = JSON.stringify(values))) return;
  fill(form, values);
  byId("map-name").textContent = name;
  byId("no-picture").hidden = !picture;
});

onEdit(form, (name, value) => {
  if (["width", "depth"].includes(name) && byId("to-scale").checked) rescale(name, value);
  else change({ ...draft.plan, [name]: value });
});
byId("new-picture").addEventListener("change", addPicture);
byId("no-picture").addEventListener("click", () => change({ ...draft.plan, picture: undefined }));
