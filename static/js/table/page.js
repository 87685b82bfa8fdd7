// What the other modules share: the page's state, its events, and this browser's memory.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const on = (name, listener, options) => document.addEventListener(name, listener, options);

/** Whether the page has a phone's tabs. To ask an element instead would lay the page out. */
export const narrow = matchMedia("(max-width: 899.98px)");

/** What the server last said about the table: see templates/table/regions/state.html. */
export const state = () => byId("state").dataset;

/** The address of one of this page's own routes. */
export const route = (name) => `${document.body.dataset.url}/${name}`;

/** The question that this viewer may answer now, if any. */
export const openQuestion = () => document.querySelector("#prompt .question[data-acting]");

/** Tells the other modules and the game's script. False if one of them cancelled the event. */
export function announce(name, detail = {}) {
  return document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
}

/** Calls the listener for a click on, or inside, anything that matches. */
export function onClick(selector, listener) {
  on("click", (event) => {
    const target = event.target.closest(selector);
    if (target) listener(target, event);
  });
}

/** Calls the listener after each update that changes what `read` returns. */
export function onChange(read, listener) {
  let last;
  on("table:updated", () => {
    const [before, now] = [last, read()];
    last = now;
    if (now !== before) listener(now, before);
  });
}

// A browser may refuse storage, and then remembers only until the page closes.
const remembered = new Map();

export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`doomtrack.${key}`)) ?? remembered.get(key) ?? otherwise;
  } catch {
    return remembered.get(key) ?? otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`doomtrack.${key}`, JSON.stringify(value));
  } catch {
    remembered.set(key, value);
  }
}

/** Ties the menu's checkbox `data-setting="key"` to a remembered choice, and returns a reader of it. */
export function setting(key, usual, changed) {
  const box = document.querySelector(`[data-setting="${key}"]`);
  box.checked = recall(key, usual);
  box.addEventListener("change", () => {
    remember(key, box.checked);
    changed?.(box.checked);
  });
  return () => box.checked;
}
