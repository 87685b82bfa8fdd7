// Keeps each <time data-since> counting up, and each <time data-until> counting down.

const TICK = 250;
const URGENT = 10; // seconds

let skew; // seconds by which the server's clock is ahead of this device's

async function askTheTime() {
  skew = 0;
  const response = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  // The header drops the fraction of its second.
  const ahead = (Date.parse(response?.headers.get("Date")) + 500 - Date.now()) / 1000;
  if (Math.abs(ahead) > 1.5) skew = ahead;
}

function worded(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function tick() {
  for (const timer of document.querySelectorAll("time:is([data-since], [data-until])")) {
    if (skew === undefined) askTheTime();
    const { since, until, of, stopped } = timer.dataset;
    const now = stopped ?? Date.now() / 1000 + skew;
    const seconds = Math.max(0, until ? Math.ceil(until - now) : Math.floor(now - since));
    if (timer.textContent === worded(seconds)) continue;
    timer.textContent = worded(seconds);
    timer.toggleAttribute("data-urgent", Boolean(until) && seconds <= URGENT);
    timer.style.setProperty("--left", until ? Math.min(1, seconds / of) : 1);
  }
}

setInterval(tick, TICK);
document.addEventListener("table:updated", tick);
