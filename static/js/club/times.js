// The server writes times in UTC. This puts them into the reader's own zone, and names that zone in forms.

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const CLOCK = { hour: "numeric", minute: "2-digit" };
const FORMATS = {
  day: { day: "numeric" },
  month: { month: "short" },
  date: { day: "numeric", month: "short", year: "numeric" },
  short: { weekday: "long", ...CLOCK },
  full: { weekday: "long", day: "numeric", month: "long", year: "numeric", ...CLOCK, timeZoneName: "short" },
};

// The browser's own variety of the page's language knows whether its reader counts 12 hours or 24.
const { lang } = document.documentElement;
const locale = navigator.languages.find((each) => each.split("-")[0] === lang) ?? lang;

function localise() {
  for (const time of document.querySelectorAll("time[data-format]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale, FORMATS[time.dataset.format]);
  }
}

/** A form that nobody has filled in yet starts in UTC, and is moved to this zone. */
function moveToThisZone(form) {
  const { zone, starts } = form.elements;
  if (![...zone.options].some((option) => option.value === ZONE)) zone.add(new Option(ZONE, ZONE));
  zone.value = ZONE;
  if (!starts.value) return;
  const moment = new Date(`${starts.value}Z`);
  starts.value = new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

localise();
document.querySelectorAll("form[data-in-utc]").forEach(moveToThisZone);
document.addEventListener("htmx:after:swap", localise);
