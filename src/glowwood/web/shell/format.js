/**
 * 12345 as "12,345".
 * @param {number} value
 */
export function number(value) {
  return value.toLocaleString("en-US");
}

/**
 * Seconds as "2:05", rounded up so that "0:00" means that none are left.
 * @param {number} seconds
 */
export function clock(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * "2026-12-26" as "26 December 2026".
 * @param {string} day
 */
export function longDate(day) {
  return new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/**
 * "1 tent", "2 tents".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "2026-12-26" as "26 Dec".
 * @param {string} day
 */
export function shortDate(day) {
  return new Date(day).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}
