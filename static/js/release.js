// Reloads a page that the server has been upgraded under, and carries over what was typed into it.

const MEMORY = "doomtrack.reloaded";
const PAUSE_IN_TYPING = 3000;
// While nodes are upgraded one by one, each reload may meet the other release.
const BETWEEN_RELOADS = 30_000;
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=hidden], [type=range])";

export const RELEASE_HEADER = "Doomtrack-Release";
export const release = document.querySelector("meta[name=release]").content;

const keyOf = (field) => `${field.form?.getAttribute("hx-post") ?? field.form?.getAttribute("action")} ${field.id} ${field.name}`;
const fields = () => [...document.querySelectorAll(TEXT_FIELDS)];
const fieldsAtLoad = new Set(fields().map(keyOf));
const typedInto = new WeakSet();
let typedAt = 0;
let reloading = false;

function lastReload() {
  try {
    return JSON.parse(sessionStorage.getItem(MEMORY)) ?? {};
  } catch {
    return {};
  }
}

function store(note) {
  try {
    sessionStorage.setItem(MEMORY, JSON.stringify(note));
    return true;
  } catch {
    return false;
  }
}

/** Whether the fresh page will have this field in plain sight, and its value may be stored. */
const canCarry = (field) =>
  fieldsAtLoad.has(keyOf(field)) && !field.matches("[type=password], [type=file], dialog *, [popover] *");

/** Call it whenever the server has just been heard, so that a reload never lands on a proxy's error page. */
export function heardFrom(serversRelease) {
  if (!serversRelease || serversRelease === release || reloading) return;
  const now = Date.now();
  if (now - typedAt < PAUSE_IN_TYPING || now - (lastReload().at ?? 0) < BETWEEN_RELOADS) return;
  const unsent = fields().filter((field) => typedInto.has(field) && field.value !== field.defaultValue);
  if (unsent.some((field) => !canCarry(field) && field.checkVisibility?.() !== false)) return;
  const carried = unsent.filter(canCarry);
  const typed = carried.map((field) => [keyOf(field), field.value, field === document.activeElement]);
  if (!store({ at: now, path: location.pathname, typed }) && (carried.length || performance.now() < BETWEEN_RELOADS)) return;
  reloading = true;
  // Reloading a page that answered a form would send the form again.
  if (location.hash) location.reload();
  else location.replace(location.href);
}

function restoreTyping() {
  const { at, path, typed } = lastReload();
  if (!typed) return;
  store({ at });
  for (const [key, value, focused] of path === location.pathname ? typed : []) {
    const field = fields().find((each) => keyOf(each) === key);
    if (!field) continue;
    field.value = value;
    typedInto.add(field);
    field.dispatchEvent(new Event("typing:restored", { bubbles: true }));
    if (focused) field.focus();
  }
}

document.addEventListener("input", ({ target }) => {
  typedInto.add(target);
  typedAt = Date.now();
});

// Only a page that keeps itself current is reloaded. An editor may hold work that is in no field.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.matches("[hx-trigger*='every ']")) heardFrom(ctx.response.headers.get(RELEASE_HEADER));
});

window.addEventListener("load", restoreTyping);
