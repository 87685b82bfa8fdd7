// Saves each change, one request at a time, then shows the server's drawing and review of it.

import { canvas } from "./camera.js";
import { showReview } from "./canvas.js";
import { byId, draft, page, settledPlan, watch } from "./draft.js";

const PAUSE_MS = 250;
const RETRY_MS = 3000;
const CONFLICT = [404, 409];

const [status, trouble] = [byId("saving"), byId("trouble")];
let revision = Number(page.revision);
let saved = settledPlan();
let seen, reviewed, timer, running;

// Throws an error whose message can be shown, with the `status` if the server refused.
export async function ask(address, body) {
  const headers = { "HX-Request": "true" }; // so that a refusal is a sentence, not a page
  const response = await fetch(address, { method: body ? "POST" : "GET", headers, body }).catch(() => null);
  if (response?.ok) return response.json();
  if (!response || response.status >= 500) throw new Error(trouble.dataset.offline);
  throw Object.assign(new Error(await response.text()), { status: response.status });
}

function complain(problem) {
  trouble.hidden = !problem;
  trouble.firstElementChild.textContent = problem?.message ?? "";
  byId("save-copy").hidden = !CONFLICT.includes(problem?.status);
}

function showState() {
  const state = saved === settledPlan() ? "saved" : trouble.hidden ? "saving" : "failed";
  if (status.textContent !== status.dataset[state]) status.textContent = status.dataset[state];
  canvas.toggleAttribute("data-stale", reviewed !== draft.plan);
}

async function catchUp() {
  try {
    while (reviewed !== settledPlan() || saved !== settledPlan()) {
      const plan = settledPlan();
      if (plan !== saved) ({ revision } = await ask(`${page.address}/plan?revision=${revision}`, JSON.stringify(plan)));
      saved = plan;
      complain(null);
      showState();
      if (plan !== settledPlan()) continue;
      const review = await ask(`${page.address}/review`);
      showReview(review);
      byId("findings").innerHTML = review.findings;
      reviewed = plan;
    }
    complain(null);
  } catch (problem) {
    complain(problem);
    if (!problem.status) timer = setTimeout(save, RETRY_MS);
  }
  showState();
}

function save() {
  clearTimeout(timer);
  return (running ??= catchUp().finally(() => (running = null)));
}

async function saveAsCopy() {
  try {
    const { url } = await ask(`${page.shelf}/copies`, JSON.stringify(settledPlan()));
    saved = settledPlan();
    location.assign(url);
  } catch (problem) {
    complain(problem);
  }
}

async function saveBeforeLeaving(event) {
  const link = event.target.closest("a[href]");
  if (!link || saved === settledPlan()) return;
  event.preventDefault();
  await save();
  location.assign(link.href);
}

watch(() => {
  showState();
  if (seen === (seen = settledPlan())) return;
  clearTimeout(timer);
  timer = setTimeout(save, reviewed ? PAUSE_MS : 0);
});

byId("save-copy").addEventListener("click", saveAsCopy);
document.addEventListener("click", saveBeforeLeaving);
window.addEventListener("beforeunload", (event) => saved !== settledPlan() && event.preventDefault());
