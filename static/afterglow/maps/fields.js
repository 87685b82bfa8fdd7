// A form whose fields show values and report edits. Numbers may have a decimal comma or an inch mark.

import { written } from "./canvas.js";

// A field with no value is hidden.
export function fill(form, values) {
  for (const field of form.querySelectorAll("[name]")) {
    const value = values[field.name];
    field.closest("label").hidden = value === undefined;
    field.setCustomValidity("");
    if (field.type === "checkbox") field.checked = value;
    else field.value = typeof value === "number" ? written(value) : (value ?? "");
  }
}

export function refuse(field, words = field.dataset.wrong) {
  field.setCustomValidity(words);
  field.reportValidity();
}

export const allows = (field, number) => number >= Number(field.dataset.low) && number <= Number(field.dataset.high);

export function onEdit(form, apply) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target: field }) => {
    if (!field.name) return;
    field.setCustomValidity("");
    if (field.type === "checkbox") return apply(field.name, field.checked);
    if (!field.dataset.low) return field.reportValidity() && apply(field.name, field.value.trim());
    const number = Number(field.value.replace(",", ".").replace("−", "-").replace(/["″°]/, "").trim() || NaN);
    return allows(field, number) ? apply(field.name, number) : refuse(field);
  });
}
