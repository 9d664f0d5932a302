// Trees, tents and grass, drawn on a square of 100. Their colours are in art.css, so that they
// can follow the light.

import { svg } from "../shell/dom.js";

/** @typedef {[paint: string, path: string][]} Drawing */

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/**
 * One skirt of a conifer, with a scalloped hem and its left side in the sun.
 * @type {(top: number, hem: number, reach: number) => Drawing}
 */
const bough = (top, hem, reach) => {
  const slope = (/** @type {number} */ side) =>
    `M50 ${top}Q${50 + side * reach * 0.4} ${hem - (hem - top) * 0.35} ${50 + side * reach} ${hem}`;
  const scallop = (/** @type {number} */ across, drop = 0) =>
    `q${across / 2} ${5 + drop / 2} ${across} ${drop}`;
  const third = (2 * reach) / 3;
  const hemline = `${scallop(third, 2)}${scallop(third)}${scallop(third, -2)}`;
  const back = `Q${50 + reach * 0.4} ${hem - (hem - top) * 0.35} 50 ${top}z`;
  return [
    ["needle-dark edged", `${slope(-1)}${hemline}${back}`],
    ["needle", `${slope(-1)}${scallop(third, 2)}q${third / 3} 3.5 ${third * 0.7} 2z`],
    [
      "needle-lit",
      `${slope(-1)}q${third * 0.3} 3 ${third * 0.6} 2.5Q45 ${(top + hem) / 2} 50 ${top}z`,
    ],
  ];
};

/** @type {Drawing} */
const TRUNK = [
  ["shadow", oval(55, 88, 30, 7)],
  ["bark edged", "M45 66h10l2 22q-7 3-14 0z"],
];

/** @type {Drawing[]} */
const TREES = [
  [...TRUNK, ...bough(34, 74, 35), ...bough(19, 54, 28), ...bough(4, 33, 19)],
  [...TRUNK, ...bough(46, 76, 31), ...bough(31, 60, 26), ...bough(17, 43, 20), ...bough(2, 26, 13)],
  [
    ...TRUNK,
    [
      "leaf-dark edged",
      "M31 71a18 18 0 0 1-10-32a17 17 0 0 1 13-21a19 19 0 0 1 33 1a17 17 0 0 1 12 21a18 18 0 0 1-11 31q-18 8-37 0z",
    ],
    [
      "leaf",
      oval(49, 28, 17) + oval(36, 36, 14) + oval(30, 52, 13) + oval(50, 48, 16) + oval(63, 35, 11),
    ],
    ["leaf-lit", oval(45, 21, 9, 7) + oval(31, 32, 7, 6) + oval(26, 49, 6, 5) + oval(47, 43, 6, 4)],
  ],
];

/** @type {Drawing} */
const TENT = [
  ["shadow", oval(53, 83, 43, 8)],
  ["rope", "M38 22L4 78M71 20l26 52"],
  ["canvas-side edged", "M38 22q17 3 33-2q7 30 22 55L67 85z"],
  ["canvas-stripe", "M50 23l9-1q7 33 22 57.5l-7 3Q58 56 50 23z"],
  ["canvas edged", "M38 22Q30 56 9 82l58 3Q47 56 38 22z"],
  ["doorway", "M38 42q-3 24-14 40.7l28 1.5Q41 66 38 42z"],
  ["lamp", "M38 42q-3 24-14 40.7l28 1.5Q41 66 38 42z"],
  ["flap", "M38 42q-3 24-14 40.7l-6-10Q32 60 38 42zM38 42q3 24 14 42.2l5-11Q44 60 38 42z"],
  ["pole", "M38 23V8"],
  ["pennant", "M39 7q8 1 16 5-8 4-16 5z"],
];

/** @type {(x: number, y: number, size: number) => string} */
const tuft = (x, y, size) =>
  [-0.7, 0.1, 0.8]
    .map((lean, blade) => {
      const height = size * (blade === 1 ? 1.3 : 0.9);
      const tip = `${lean * size} ${-height}`;
      return `M${x + blade * 4 - 7} ${y}q0 ${-height * 0.6} ${tip}Q${x + blade * 4 - 2} ${y - height * 0.5} ${x + blade * 4 - 1} ${y}z`;
    })
    .join("");

/** @type {(x: number, y: number) => Drawing} */
const flower = (x, y) => [
  ["petal", oval(x - 3.5, y, 3) + oval(x + 3.5, y, 3) + oval(x, y - 3.5, 3) + oval(x, y + 3.5, 3)],
  ["pollen", oval(x, y, 2.2)],
];

/** @type {Drawing[]} */
const GRASSES = [
  [
    ["blade", tuft(36, 52, 16)],
    ["blade-lit", tuft(64, 76, 14)],
  ],
  [
    ["blade-lit", tuft(62, 48, 14)],
    ["blade", tuft(38, 76, 17)],
  ],
  [["blade", tuft(42, 72, 18)], ...flower(68, 36)],
  [
    ["blade-lit", tuft(32, 46, 11)],
    ["blade", tuft(58, 72, 18)],
  ],
];

// Each broken rule has a sign of its own, so that none is told by colour alone.
const SIGNS = {
  touching: "M24 32l18 18-18 18M76 32L58 50l18 18",
  noTree: "M50 22L30 64h40zM50 64v14M24 26l52 50",
  rowOver: "M22 50h56M36 35L22 50l14 15M64 35l14 15-14 15",
  colOver: "M50 22v56M35 36l15-14 15 14M35 64l15 14 15-14",
};

/** @param {number} variety any whole number */
export const tree = (variety) => draw("tree", TREES[variety % TREES.length]);

/** @param {number} variety any whole number */
export const grass = (variety) => draw("grass", GRASSES[variety % GRASSES.length]);

export const tent = () => draw("tent", TENT);

/** @param {import("./types.js").Fault} fault */
export const sign = (fault) =>
  draw("sign", [
    ["sign-plate", oval(50, 50, 46)],
    ["sign-ink", SIGNS[fault]],
  ]);

/**
 * A whole number that looks random, and is always the same for the same one given.
 * @param {number} value
 */
export function scatter(value) {
  const mixed = Math.imul(value + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

/**
 * @param {string} name
 * @param {Drawing} drawing
 */
function draw(name, drawing) {
  const paths = drawing.map(([paint, d]) => svg("path", { class: paint, d }));
  return svg(
    "svg",
    { class: `art ${name}`, viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...paths,
  );
}
