/** Each stage has its own light. Loam, crust, blight and the marks never change colour. */

/** @typedef {{ deep: string, haze: string, far: string, moss: string, gem: string, stone: number }} Mood */

/** @type {[Mood, ...Mood[]]} `stone` is a hue. */
const MOODS = [
  { deep: "#040b16", haze: "#0f4552", far: "#06141f", moss: "#56e6b4", gem: "#7fe3ff", stone: 222 },
  { deep: "#060818", haze: "#1d3170", far: "#090d26", moss: "#62c9ff", gem: "#b3a6ff", stone: 236 },
  { deep: "#030d0f", haze: "#124a38", far: "#051718", moss: "#a5e85c", gem: "#7dffd1", stone: 200 },
  { deep: "#080717", haze: "#2f2a66", far: "#0e0b24", moss: "#5fe0d6", gem: "#9db8ff", stone: 252 },
];

/** @type {(stage: number) => Mood} */
export const moodOf = (stage) => MOODS[(stage - 1) % MOODS.length] ?? MOODS[0];
