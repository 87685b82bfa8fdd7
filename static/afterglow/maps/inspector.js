// The list of things, and the form for the one that is selected.

import { reveal } from "./camera.js";
import { allThings, byId, change, draft, placed, removeSelected, sectionOf, select, settledPlan, thingAt, watch, withSelected } from "./draft.js";
import { fill, onEdit } from "./fields.js";
import { KINDS, kindOf, nameOf } from "./kinds.js";
import { duplicate, take } from "./pen.js";
import { middleOf } from "./shapes.js";

const SIZES = { length: ["box", 2], width: ["box", 3], turn: ["box", 4], radius: ["disc", 2] };

const [list, form] = [byId("thing-list"), byId("thing")];
const nothing = list.options[0];
let listed, shown;

export function show(key) {
  take("select");
  select(key || null);
  if (draft.selected) reveal(middleOf(thingAt(key)));
}

function valuesOf(thing) {
  const [x, y] = middleOf(thing);
  const sizes = Object.entries(SIZES).map(([name, [shape, index]]) => [name, thing[shape]?.[index]]);
  return {
    ...thing,
    ...Object.fromEntries(sizes),
    x,
    y,
    height: kindOf(draft.selected, thing).height && !thing.open ? thing.height : undefined,
    thickness: thing.line && thing.thickness,
    pictured: draft.plan.picture ? thing.pictured : undefined,
  };
}

function edited(thing, name, value) {
  if (name === "x" || name === "y") return placed(thing, middleOf(thing).with(name === "x" ? 0 : 1, value));
  if (name in SIZES) return { ...thing, [SIZES[name][0]]: thing[SIZES[name][0]].with(SIZES[name][1], value) };
  if (name !== "look" || !("height" in thing)) return { ...thing, [name]: value };
  const usual = KINDS.find((kind) => kind.id === value).height;
  return { ...thing, look: value, height: usual && (thing.height || usual) };
}

function level() {
  const [{ look, height }, section] = [thingAt(draft.selected), sectionOf(draft.selected)];
  change({ ...draft.plan, [section]: draft.plan[section].map((thing) => (thing.look === look ? { ...thing, height } : thing)) });
}

watch(() => {
  if (listed !== settledPlan()) {
    listed = settledPlan();
    list.replaceChildren(nothing, ...allThings().map(([key, thing]) => new Option(nameOf(key, thing), key)));
  }
  if (list.value !== (draft.selected ?? "")) list.value = draft.selected ?? "";
  const thing = thingAt(draft.selected);
  form.hidden = !thing;
  if (thing && (thing !== shown?.thing || draft.plan.picture !== shown.picture)) {
    const looks = KINDS.filter((kind) => kind.section === sectionOf(draft.selected));
    form.elements.look.replaceChildren(...looks.map((kind) => new Option(kind.label, kind.id)));
    fill(form, valuesOf(thing));
    byId("level").hidden = valuesOf(thing).height === undefined;
  }
  shown = { thing, picture: draft.plan.picture };
});

onEdit(form, (name, value) => change(withSelected(edited(thingAt(draft.selected), name, value))));
list.addEventListener("change", () => show(list.value));
byId("level").addEventListener("click", level);
byId("duplicate").addEventListener("click", duplicate);
byId("remove").addEventListener("click", () => {
  removeSelected();
  list.focus({ preventScroll: true });
});
