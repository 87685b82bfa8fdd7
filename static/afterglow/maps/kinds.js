// The kinds of thing, as the server lists them among the tools.

import { draft, sectionOf } from "./draft.js";

export const KINDS = [...document.querySelectorAll("#tools [data-section]")].map((input) => ({
  ...input.dataset,
  id: input.value,
  label: input.closest("label").textContent.trim(),
  height: Number(input.dataset.height),
  length: Number(input.dataset.length),
  width: Number(input.dataset.width),
  most: Number(input.dataset.most),
}));

export const kindOf = (key, thing) => KINDS.find((kind) => kind.section === sectionOf(key) && kind.id === (thing.look ?? kind.id));

export const nameOf = (key, thing) => thing.name || kindOf(key, thing).numbered.replace("{number}", Number(key.split(".")[1]) + 1);

// The log says "to cover by Wall 3", so each needs a name of its own. A zone without one is called after its side.
export function freshName(kind) {
  if (kind.section === "zones") return "";
  const taken = new Set(draft.plan[kind.section].map((thing) => thing.name));
  for (let number = 1; ; number++) {
    const name = kind.numbered.replace("{number}", number);
    if (!taken.has(name)) return name;
  }
}
