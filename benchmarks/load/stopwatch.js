// Times a click, from the lifting of the finger to the frame that shows the next version of the table.

let liftedAt;
addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), { capture: true });

/** Only Element Timing says when a frame reached the screen, so a dot is drawn in the same frame as the move. */
window.timeNextMove = () => {
  const version = () => document.getElementById("state").dataset.version;
  const before = version();
  const dot = Object.assign(document.createElement("div"), { textContent: ".", elementTiming: before });
  dot.style.cssText = "position: fixed; inset: 0 auto auto 0; font: 8px serif; pointer-events: none";

  document.addEventListener("table:updated", function moved() {
    if (version() === before) return;
    document.removeEventListener("table:updated", moved);
    document.documentElement.append(dot);
  });

  window.timed = new Promise((resolve) => {
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      dot.remove();
      resolve(entries.getEntries()[0].renderTime - liftedAt);
    }).observe({ type: "element" });
    setTimeout(resolve, 60_000, null);
  });
};

/** A point at which a click would land on one of these, once it has been unfolded and scrolled to. */
window.pointOn = (selector) => {
  for (const each of document.querySelectorAll(selector)) {
    each.closest("details")?.setAttribute("open", "");
    if (!each.closest("#map")) each.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = each.getBoundingClientRect();
    const point = [left + width / 2, top + height / 2];
    const hit = document.elementFromPoint(...point);
    if (each.contains(hit) && !hit.closest("[data-rule]")) return point;
  }
  return null;
};
