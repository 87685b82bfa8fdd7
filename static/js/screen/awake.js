// Keeps the display on. Browsers allow it only over HTTPS or on localhost, and let go whenever the page is hidden.

function stayAwake() {
  if (!document.hidden && navigator.wakeLock) navigator.wakeLock.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
