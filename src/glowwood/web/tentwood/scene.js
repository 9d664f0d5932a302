// The valley behind the camp: its sky, its hills and its fireflies.

import { el, svg } from "../shell/dom.js";
import { scatter } from "./art.js";

const WIDTH = 1600;
const HEIGHT = 900;
const NIGHT_TICKS = 90;

const PARTS = ["zenith", "haze", "horizon", "far", "near"];
/** Daylight, in ticks, at which the sky has each of its looks. */
const HOURS = [
  hour(0, 1, "#050a1e #111c45 #2c3a6e #1c2856 #060f1c"),
  hour(350, 0.8, "#0e1238 #39306b #a5527a #3c3169 #081322"),
  hour(800, 0.5, "#1b2152 #7c4682 #f7855f #7a4a7c #0b1928"),
  hour(1500, 0.15, "#233c6b #c9747c #ffc877 #b57683 #0d222c"),
  hour(2000, 0.05, "#22508a #8f94cc #ffd98e #8587bb #0c2633"),
  hour(3000, 0, "#1c5c9c #6cb8dc #fff0b8 #6aa9b8 #0b2e2c"),
];

/**
 * @param {number} ticks
 * @param {number} gloom
 * @param {string} colours one for each of `PARTS`
 */
function hour(ticks, gloom, colours) {
  return { ticks, gloom, colours: colours.split(" ") };
}

/** The `index`th of a fixed series of numbers from 0 to 1. */
const chance = (/** @type {number} */ index) => (scatter(index) % 1000) / 1000;

/**
 * Put the valley behind all else in `host`, and light it. The light is a set of CSS variables on
 * the host, so it falls on whatever else is there too.
 * @param {HTMLElement} host
 * @returns {(daylightTicks: number) => void}
 */
export function mountScene(host) {
  host.classList.add("valley");
  host.prepend(
    el(
      "div",
      { class: "scene", "aria-hidden": "true" },
      layer("stars", stars()),
      el("div", { class: "moon" }),
      el("div", { class: "sun" }),
      layer("clouds", clouds()),
      layer("land", land()),
      ...Array.from({ length: 22 }, (_, index) => firefly(index)),
    ),
  );
  let shown = -1;
  return (daylightTicks) => {
    // Finer steps than this cannot be seen, and each one repaints the page.
    const ticks = Math.min(Math.round(daylightTicks / 10) * 10, HOURS[HOURS.length - 1].ticks);
    if (ticks !== shown) light(host, ticks);
    shown = ticks;
  };
}

/** @param {HTMLElement} host The valley by night, behind a page that is not a game. */
export const mountBackdrop = (host) => mountScene(host)(NIGHT_TICKS);

/**
 * @param {HTMLElement} host
 * @param {number} ticks
 */
function light(host, ticks) {
  const next = Math.max(
    1,
    HOURS.findIndex((later) => later.ticks >= ticks),
  );
  const [from, to] = [HOURS[next - 1], HOURS[next]];
  const part = (ticks - from.ticks) / (to.ticks - from.ticks);
  host.style.setProperty("--gloom", String(from.gloom + (to.gloom - from.gloom) * part));
  host.style.setProperty("--sun", String(Math.sqrt(ticks / HOURS[HOURS.length - 1].ticks)));
  for (const [index, name] of PARTS.entries()) {
    const colours = `${from.colours[index]}, ${to.colours[index]} ${(part * 100).toFixed(1)}%`;
    host.style.setProperty(`--${name}`, `color-mix(in oklab, ${colours})`);
  }
}

/**
 * @param {string} name
 * @param {SVGElement[]} shapes
 */
function layer(name, shapes) {
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  return svg("svg", { class: name, viewBox, preserveAspectRatio: "xMidYMid slice" }, ...shapes);
}

function stars() {
  return Array.from({ length: 150 }, (_, i) =>
    svg("circle", {
      cx: chance(3 * i) * WIDTH,
      cy: chance(3 * i + 1) * HEIGHT * 0.45,
      r: 0.6 + 1.5 * chance(3 * i + 2) ** 4,
      opacity: 0.4 + 0.6 * chance(900 + i),
    }),
  );
}

function clouds() {
  return [
    [60, 150, 300],
    [330, 255, 220],
    [720, 110, 260],
    [1130, 215, 340],
    [1370, 120, 240],
  ].map(([x, y, length]) => {
    const wisps = [
      wisp(x, y, length),
      wisp(x + length * 0.15, y - 8, length * 0.5),
      wisp(x + length * 0.5, y + 15, length * 0.75),
    ];
    return svg("path", { d: wisps.join("") });
  });
}

/** @type {(x: number, y: number, length: number) => string} */
const wisp = (x, y, length) =>
  `M${x} ${y}c${length * 0.3} -3 ${length * 0.3} -26 ${length} 0q${-length / 2} 7 ${-length} 0z`;

function land() {
  /** @type {[depth: number, path: string][]} */
  const ranges = [
    [0, peaks(400, 130, 100)],
    [16, peaks(450, 80, 200)],
    [36, woods(490, 34, 300)],
    [56, woods(570, 58, 600)],
    [76, woods(690, 100, 900)],
    [90, woods(860, 170, 1200)],
  ];
  const wings = [-10, 95, WIDTH - 110, WIDTH + 5].map((x, i) =>
    fir(x, HEIGHT + 30, [640, 440, 470, 680][i]),
  );
  ranges.push([100, wings.join("")]);
  return ranges.map(([depth, d]) => svg("path", { d, "--depth": `${depth}%` }));
}

/** @type {(base: number, height: number, series: number) => string} */
function peaks(base, height, series) {
  const points = Array.from({ length: 33 }, (_, i) => {
    const swell = Math.abs(Math.sin(i * 0.36 + series)) ** 0.8;
    return `L${i * 50} ${base - height * (1 - swell) - chance(series + i) * height * 0.22}`;
  });
  return `M0 ${HEIGHT}${points.join("")}V${HEIGHT}z`;
}

/** @type {(base: number, height: number, series: number) => string} */
function woods(base, height, series) {
  const ground = (/** @type {number} */ x) => base + 26 * Math.sin(x / 240 + series);
  let hill = `M0 ${HEIGHT}`;
  let firs = "";
  for (let x = 0, i = series; x < WIDTH + height; x += height * (0.2 + 0.25 * chance(i++))) {
    hill += `L${x} ${ground(x)}`;
    firs += fir(x, ground(x) + height * 0.15, height * (0.7 + 0.6 * chance(i + 5000)));
  }
  return `${hill}V${HEIGHT}z${firs}`;
}

/** A fir's outline, clockwise like the hill's, so that the two join without holes. */
function fir(x = 0, foot = 0, height = 0) {
  const tiers = height > 300 ? 9 : height > 80 ? 5 : 3;
  const edge = Array.from({ length: tiers }, (_, tier) => {
    const reach = (height * 0.24 * (tier + 1)) / tiers;
    const y = foot - height + (height * (tier + 1)) / tiers;
    return [
      [reach, y],
      [reach * 0.55, y - height * 0.012],
    ];
  }).flat();
  const right = edge.map(([reach, y]) => `L${(x + reach).toFixed(1)} ${y.toFixed(1)}`);
  const left = edge.map(([reach, y]) => `L${(x - reach).toFixed(1)} ${y.toFixed(1)}`);
  return `M${x} ${foot - height}${right.join("")}${left.reverse().join("")}z`;
}

/** @param {number} index */
function firefly(index) {
  const [x, y, dx, dy, pace] = [0, 1, 2, 3, 4].map((part) => chance(2000 + 5 * index + part));
  return el("i", {
    class: "firefly",
    "--x": `${x * 100}%`,
    "--y": `${46 + y * 52}%`,
    "--dx": `${(dx - 0.5) * 150}px`,
    "--dy": `${(dy - 0.7) * 90}px`,
    "--steps": Math.round(22 + pace * 20),
  });
}
