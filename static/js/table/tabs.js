// A phone shows one part of the table at a time.

import { openPane } from "./journal.js";
import { all, announce, byId, narrow, on, onChange, onClick, openQuestion } from "./page.js";

const playLabel = byId("play-label");
const usualLabel = playLabel.textContent;

export function show(tab) {
  document.body.dataset.tab = tab;
  for (const button of all("#tabs button")) button.ariaPressed = button.dataset.showTab === tab;
  announce("table:tab", { tab });
}

onClick("[data-show-tab]", (button) => show(button.dataset.showTab));
onClick("#prompt", () => document.body.dataset.tab !== "play" && show("play"));
on("table:answered", () => show("play"));

function showChat() {
  show("log");
  openPane("chat");
}

onClick("#bubble", showChat);
on("typing:restored", ({ target }) => target.closest("#chat") && showChat());

on("table:updated", () => {
  playLabel.textContent = document.querySelector("#stage [data-tab-label]")?.dataset.tabLabel ?? usualLabel;
  const lit = byId("lit").childElementCount > 0;
  const staged = !byId("stage").hidden || !byId("ending").hidden;
  document.body.toggleAttribute("data-my-move", openQuestion() !== null);
  document.body.dataset.scene = lit ? "places" : staged ? "stage" : "board";
});

// The stage may be taller than a phone, and the question must not start out of sight.
onChange(
  () => openQuestion()?.id,
  (question) => {
    const scrolls = document.body.dataset.scene === "stage" && narrow.matches;
    if (question && scrolls) byId("prompt").scrollIntoView({ block: "nearest" });
  },
);
