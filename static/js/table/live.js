// Keeps the page current: by a WebSocket while one works, and by polling while it does not.

import { RELEASE_HEADER, heardFrom, release } from "../release.js";
import { announce, byId, on, onClick, route, state } from "./page.js";

const POLL_EVERY = 2000;
const LONGEST_PAUSE_OFFLINE = 8000;
const ANSWER_EXPECTED_IN = 5000;
const HEARTBEATS_MISSED = 2.5;
const KEPT_BY_THE_PAGE = ["open", "data-mine", "data-previewed"];

const silenceLimit = Number(byId("live").dataset.heartbeat) * 1000 * HEARTBEATS_MISSED;
const unopenedSocket = byId("live").cloneNode();
let socket = null;
let heardAt = Date.now();
let polls = Promise.resolve();
let waitingPolls = 0;
let failedPolls = 0;
let nextPollAt = 0;
let socketsRelease = release;

/** What this page has, so that the server sends only the rest. */
function cursor(otherSeat) {
  const { version, said, revision, seat } = state();
  if (otherSeat !== undefined) return { version, said, seat: otherSeat };
  return seat === undefined ? { version, said, revision } : { version, said, revision, seat };
}

function showConnection(connection) {
  document.body.dataset.connection = connection;
  byId("offline").hidden = connection !== "offline";
}

/** The server is there but will not have us. Its page says why, unless this one names a way out. */
function leave() {
  const { exit } = document.body.dataset;
  if (exit) location.replace(exit);
  else location.reload();
}

async function fetchChanges(seat) {
  try {
    const address = `${route("changes")}?${new URLSearchParams(cursor(seat))}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(silenceLimit) });
    // During a restart a proxy answers for the server, with any status and a page of its own.
    if (!response.headers.has(RELEASE_HEADER)) throw new Error(response.statusText);
    if ([401, 403, 404].includes(response.status)) return leave();
    if (!response.ok) throw new Error(response.statusText);
    const text = await response.text();
    failedPolls = nextPollAt = 0;
    heardFrom(response.headers.get(RELEASE_HEADER));
    if (socket) return;
    if (text) await htmx.swap({ text, sourceElement: byId("live"), target: byId("live"), swap: "none" });
    showConnection("polling");
  } catch {
    nextPollAt = Date.now() + Math.min(POLL_EVERY * 2 ** failedPolls++, LONGEST_PAUSE_OFFLINE) - POLL_EVERY;
    if (!socket) showConnection("offline");
  }
}

/** One at a time, so that each starts from what the last one brought. */
function poll(seat) {
  waitingPolls += 1;
  polls = polls.then(() => fetchChanges(seat)).finally(() => (waitingPolls -= 1));
}

function catchUp(seat) {
  if (socket) socket.send(JSON.stringify({ seat }));
  else poll(seat);
}

/** htmx may have looked over the page before its WebSocket extension had loaded, so it is asked to look again. */
function connect() {
  htmx.process(byId("live"));
  htmx.trigger(byId("live"), "connect");
}

/** A socket that died in silence may never close, so htmx is given a new element to connect. */
async function reconnect() {
  socket = null;
  heardAt = Date.now();
  const dead = byId("live");
  await htmx.swap({ text: unopenedSocket.outerHTML, sourceElement: dead, target: dead, swap: "outerHTML" });
  connect();
}

function check() {
  if (Date.now() - heardAt > silenceLimit) reconnect();
  if (!socket && !waitingPolls && Date.now() >= nextPollAt) poll();
}

/** After a sleep or a change of network the socket may be dead, so it gets only a moment to answer. */
function wake() {
  nextPollAt = 0;
  check();
  if (!socket) return;
  heardAt = Math.min(heardAt, Date.now() - silenceLimit + ANSWER_EXPECTED_IN);
  catchUp();
}

on("htmx:ws:after:connection", ({ detail }) => {
  socketsRelease = release;
  detail.connection.socket.send(JSON.stringify({ ...cursor(), release }));
});

// A proxy may let a socket open and then pass nothing, so only a message proves it.
on("htmx:ws:before:message:incoming", ({ detail }) => {
  socket = detail.connection.socket;
  heardAt = Date.now();
  failedPolls = nextPollAt = 0;
  showConnection("live");
  if (detail.message.data.startsWith('{"release"')) socketsRelease = JSON.parse(detail.message.data).release;
  heardFrom(socketsRelease);
});

on("htmx:ws:close", () => {
  socket = null;
  if (document.body.dataset.connection === "live") showConnection("lost");
});

connect();
setInterval(check, POLL_EVERY);
window.addEventListener("online", wake);
window.addEventListener("offline", wake);
on("visibilitychange", () => document.hidden || wake());

on("htmx:finally:request", ({ detail }) => {
  if (!socket && detail.ctx.request.method === "POST") poll();
});

onClick("[data-act-for]", (button) => catchUp(button.dataset.actFor));

// A refusal and a push travel apart, and an older prompt, or another seat's, may arrive last.
on("htmx:before:swap", ({ detail }) => {
  const [version, seat] = ["Table-Version", "Table-Seat"].map((name) => detail.ctx.response?.headers.get(name));
  if (!version || (Number(version) >= Number(state().version) && seat === state().seat)) return;
  detail.tasks.splice(0, Infinity, ...detail.tasks.filter((task) => task.type !== "oob"));
});

on("htmx:before:swap", ({ detail }) => {
  const question = document.querySelector("#prompt .question");
  const replaces = ({ type, target, fragment }) =>
    type === "oob" && target.contains(question) && !fragment.getElementById(question.id);
  if (question && detail.tasks.some(replaces)) announce("table:question-leaving", { question });
});

on("htmx:after:swap", ({ detail }) => {
  if (detail.ctx.text.includes("hx-swap-oob")) announce("table:updated");
});

htmx.registerExtension("table", {
  htmx_before_morph_node: (element, { newNode }) => {
    // The page made it a stop for Tab, and it stays one only while there is something to read.
    if (element.hasAttribute("tabindex") && newNode.matches("[data-inspect]:not([tabindex])")) newNode.tabIndex = 0;
    return !newNode.hasAttribute("data-same");
  },
  htmx_before_morph_attr: (_element, { attrName }) => !KEPT_BY_THE_PAGE.includes(attrName),
});
