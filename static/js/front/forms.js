const RETRY_AFTER_MS = 5000;

const sent = new Set();

// A double click would make two tables, or take two seats and keep the link of only one.
function sendOnce(event) {
  const form = event.target;
  if (form.method !== "post" || form.hasAttribute("hx-post")) return;
  if (sent.has(form)) return event.preventDefault();
  sent.add(form);
  setTimeout(() => sent.delete(form), RETRY_AFTER_MS);
}

// With htmx the page stays, and so would the popover that holds the form.
function closePopover(event) {
  event.target.closest(":popover-open")?.hidePopover();
}

document.addEventListener("submit", sendOnce);
document.addEventListener("submit", closePopover, { capture: true });
window.addEventListener("pageshow", () => sent.clear());
