// Once htmx has been sent to another page, it asks nothing more. On a slow line the next poll would be sent there too,
// and so start the journey over, for ever.

let leaving = false;

document.addEventListener("htmx:after:request", (event) => {
  leaving ||= Boolean(event.detail.ctx.hx.redirect);
});
document.addEventListener("htmx:before:request", (event) => {
  if (leaving) event.preventDefault();
});
window.addEventListener("pageshow", () => {
  leaving = false;
});
