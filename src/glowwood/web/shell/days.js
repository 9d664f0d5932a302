// Days, as "2026-12-26". They change at midnight UTC for everyone, as the daily seed does.

const DAY_MS = 86_400_000;
const CHECK_MS = 5_000;

/** Today by the browser's clock. */
export const currentDay = () => new Date().toISOString().slice(0, 10);

/** @type {(day: string, days: number) => string} */
export const addDays = (day, days) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @param {unknown} text */
export function isDay(text) {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/**
 * Call `listener` when the day changes. One long timer would miss it if the computer slept.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let day = currentDay();
  const check = () => {
    if (day === currentDay()) return;
    day = currentDay();
    listener();
  };
  setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check);
}
