// The log and the chat, which share a panel.

import { all, byId, on, onChange, onClick, state } from "./page.js";

const BUBBLE_TIME = 6000;
const MOST_ENTRIES = 400;

const chatShows = () => byId("chat").offsetParent !== null;
let unread = 0;
let bubbleTimer;

function showUnread(count) {
  unread = count;
  for (const badge of all(".unread")) badge.textContent = count || "";
  if (!count) byId("bubble").replaceChildren();
}

export function openPane(name) {
  for (const button of all("[data-pane]")) {
    button.ariaPressed = button.dataset.pane === name;
    byId(button.dataset.pane).hidden = button.dataset.pane !== name;
  }
  if (chatShows()) showUnread(0);
}

/** A poll and a push may both bring the same line. */
function dropRepeats(list) {
  const ids = new Set();
  for (const line of [...list.children]) {
    if (line.id && ids.has(line.id)) line.remove();
    ids.add(line.id);
  }
}

/** Keeps a page that is open all evening from growing, unless its reader has scrolled back. */
function trimLog() {
  const entries = all("#log > .entry");
  if (entries.length <= MOST_ENTRIES || byId("log").scrollTop !== 0) return;
  htmx.ajax("GET", byId("log").dataset.newest, { source: byId("log"), target: "#log" });
}

onClick("[data-pane]", (button) => openPane(button.dataset.pane));
on("table:tab", () => unread && chatShows() && showUnread(0));

on("table:updated", () => {
  dropRepeats(byId("log"));
  dropRepeats(byId("said"));
  trimLog();
});

onChange(
  () => Number(state().said),
  (_now, before) => {
    const fresh = all("#said > [data-number]").filter((line) => Number(line.dataset.number) > before);
    if (!fresh.length || chatShows()) return;
    showUnread(unread + fresh.length);
    byId("bubble").replaceChildren(...fresh[0].cloneNode(true).childNodes);
    clearTimeout(bubbleTimer);
    bubbleTimer = setTimeout(() => byId("bubble").replaceChildren(), BUBBLE_TIME);
  },
);

on("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id !== "say" || ctx.response.status !== 204) return;
  // Whatever was typed while the message travelled stays.
  const field = ctx.sourceElement.elements.text;
  field.value = field.value.replace(ctx.request.body.get("text"), "");
});
