// The bands' pages: printing, and the warning of an edit that never reached the server.

document.getElementById("print")?.addEventListener("click", () => window.print());

function warn() {
  document.getElementById("unsaved").hidden = false;
}

document.addEventListener("htmx:error", warn);
document.addEventListener("htmx:after:request", (event) => {
  if (event.detail.ctx.response.status >= 400) warn();
});
