import { svg } from "./dom.js";

// Strokes on a 24 by 24 grid.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zM12 7v13",
  broom: "M20 3l-7.5 8M10 9l5 4.5c-.5 3-2 6-4.5 7.5L3 14.5c3-.5 5-2.5 7-5.5zM7 18l3-3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  check: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  fast: "M4 6l8 6-8 6zM13 6l8 6-8 6z",
  fill: "M4 4h16v16H4zM12 17v-9M8.5 17c0-2-.5-3-1.5-5M15.5 17c0-2 .5-3 1.5-5",
  flag: "M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .3 1.5 1 2.5 2 3 .5-3-.5-6 1.5-10z",
  grass: "M4 20h16M12 20c0-6 0-10 2-16M8 20c0-4-1-7-4-10M16 20c0-4 2-7 5-9",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3.5M12 19v.1",
  hourglass: "M6 3h12M6 21h12M8 3c0 6 8 9 8 18M16 3c0 6-8 9-8 18",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  more: "M5 12v.1M12 12v.1M19 12v.1",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  retry: "M19 12a7 7 0 1 1-3-5.7M17 2v5h-5",
  rewind: "M20 6l-8 6 8 6zM11 6l-8 6 8 6z",
  skip: "M5 6l9 6-9 6zM18 6v12",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  stepBack: "M19 6l-9 6 9 6zM6 6v12",
  sun: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 4 5M17 6h3c0 3-1 5-4 5M12 14v6M8 20h8",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * A decorative line icon in the colour of the text around it.
 * @param {IconName} name
 */
export function icon(name) {
  return iconOf(PATHS[name]);
}

/** @param {string} path SVG path data, on the same grid */
export function iconOf(path) {
  const props = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", props, svg("path", { d: path }));
}
