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
 * "1 tent", "2 tents".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
