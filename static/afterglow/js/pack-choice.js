// Ticking a pack loads the page again, with that pack's content. What was typed and chosen comes along.

const KEY = `answers.${location.pathname}`;
const fields = [...document.querySelectorAll('main form[method="post"] :is(input, select)[name]:not([type="hidden"], [type="file"])')];
const isChoice = (field) => field.type === "radio" || field.type === "checkbox";

document.getElementById("packs").addEventListener("change", (event) => {
  const answered = fields.filter((field) => field.checked || !isChoice(field));
  sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(answered.map(({ name, value }) => [name, value]))));
  event.target.form.submit();
});

const answers = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
sessionStorage.removeItem(KEY);
for (const field of fields.filter(({ name, disabled }) => name in answers && !disabled)) {
  if (!isChoice(field)) field.value = answers[field.name];
  else if (field.value === answers[field.name]) field.checked = true;
}
