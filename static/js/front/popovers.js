// Sending a form closes the popover that holds it. With htmx the page stays, and so would the popover.

document.addEventListener("submit", (event) => event.target.closest(":popover-open")?.hidePopover(), { capture: true });
