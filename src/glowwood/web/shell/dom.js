// Building elements. Strings always become text nodes, never markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Props
 */

/** @type {Record<string, RegExp>} The keys of the inputs that take only a few. */
const OWN_KEYS = { range: /^(Arrow|Page|Home|End)/, checkbox: /^ $/ };

/**
 * An HTML element. A function under `onclick` and the like listens; a prop named `--x` sets that
 * CSS variable; the rest are attributes, left out when `false` or nullish.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props]
 * @param {...Child} children
 */
export function el(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * `el` for SVG.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props]
 * @param {...Child} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * The element that the page's HTML must hold.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Set text only when it differs, so that a screen reader is not told the same thing again.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Whether a key press belongs to a field, an open dialog or the browser, and not to the game.
 * @param {KeyboardEvent} event
 */
export function keyIsTaken(event) {
  const field = event.target instanceof Element && event.target.closest("input, textarea, select");
  const ownKeys = field instanceof HTMLInputElement ? OWN_KEYS[field.type] : undefined;
  const typing = field && (ownKeys?.test(event.key) ?? true);
  const held = event.ctrlKey || event.metaKey || event.altKey;
  return Boolean(typing || held || document.querySelector("dialog[open]"));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === false || value == null) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) {
    if (child !== false && child != null)
      element.append(child instanceof Node ? child : `${child}`);
  }
  return element;
}
