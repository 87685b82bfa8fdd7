// Says so when a page that keeps itself current, or a button on it, cannot reach the server.

const [offline, unsent] = ["offline", "unsent"].map((id) => document.getElementById(id));

function failed({ detail: { ctx } }) {
  if (document.querySelector("[hx-trigger*='every ']") && ctx?.request?.method === "GET") offline.hidden = false;
  // An editor has a warning of its own.
  else if (ctx?.request && !document.getElementById("unsaved")) unsent.hidden = false;
}

document.addEventListener("htmx:error", failed);

document.addEventListener("htmx:after:request", (event) => {
  if (event.detail.ctx.response.status >= 500) failed(event);
  else offline.hidden = unsent.hidden = true;
});
