// A button with data-copy="ID" copies the text of that field.

const CONFIRMATION_MS = 2000;

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Browsers withhold the clipboard over plain HTTP, but still copy a selection.
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const outcome = button.parentElement.querySelector("[role=status]");
  const copied = await copy(document.getElementById(button.dataset.copy));
  outcome.textContent = copied ? outcome.dataset.copied : outcome.dataset.refused;
  if (copied) setTimeout(() => outcome.replaceChildren(), CONFIRMATION_MS);
});
