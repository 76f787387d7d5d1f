// Moments and lengths of time, in the reader's own language and time zone.

const language = document.documentElement.lang;
// The browser's own variety of the page's language knows whether its reader expects "9 PM".
const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;

/** @param {Intl.DateTimeFormatOptions} options */
const formatter = (options) => new Intl.DateTimeFormat(locale, options);
const HOUR = formatter({ hour: "numeric", minute: "2-digit" });
const WEEKDAY = formatter({ weekday: "long" });
const DAY = formatter({ weekday: "short", month: "short", day: "numeric" });
const WHOLE = formatter({
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

// It stands beside the game's own hour, which is on the 24-hour clock.
const FIXED_HOUR = formatter({ hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
/** @type {Record<string, Intl.DateTimeFormat[]>} */
const RECURRING = { club: [WEEKDAY, FIXED_HOUR], daily: [FIXED_HOUR] };

/** @param {string} moment */
export const dayAndHour = (moment) => WHOLE.format(new Date(moment));

/** @param {string} moment */
const isToday = (moment) => new Date(moment).toDateString() === new Date().toDateString();

/** @param {string} moment */
export const brief = (moment) => (isToday(moment) ? HOUR : DAY).format(new Date(moment));

/** @param {string} moment */
export const exact = (moment) => (isToday(moment) ? HOUR : WHOLE).format(new Date(moment));

/**
 * Rounded down, so that it never promises time that is not there.
 * @param {number} milliseconds
 */
export function length(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [day, hour, minute] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  if (seconds < 3600) return `${minute}:${String(seconds % 60).padStart(2, "0")}`;
  return Object.entries(day ? { day, hour } : { hour, minute })
    .filter(([, count]) => count)
    .map(([unit, count]) =>
      count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "short" }),
    )
    .join(" ");
}

/** @param {ParentNode} within */
export function writeTimes(within) {
  for (const time of within.querySelectorAll("time[datetime]:empty")) {
    const moment = new Date(time.getAttribute("datetime") ?? "");
    const formats = RECURRING[time.getAttribute("data-every") ?? ""] ?? [WHOLE];
    time.textContent = formats.map((each) => each.format(moment)).join(" ");
  }
  const zone = WHOLE.resolvedOptions().timeZone;
  for (const aside of within.querySelectorAll("[data-unless-zone]")) {
    aside.toggleAttribute("hidden", aside.getAttribute("data-unless-zone") === zone);
  }
}

writeTimes(document);
