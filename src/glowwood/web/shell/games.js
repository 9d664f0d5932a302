// What the shared pages need to know of each game.

/** @type {Record<string, {name: string, level: string, emoji: string, dailyLevels: number[]}>} */
export const GAMES = {
  // `dailyLevels` is the level of the ladder that each day's puzzle is like, from Sunday on.
  glowmarch: {
    name: "Glowmarch",
    level: "stage",
    emoji: "🍄",
    dailyLevels: [13, 6, 7, 8, 9, 10, 12],
  },
  tentwood: { name: "Tentwood", level: "camp", emoji: "⛺", dailyLevels: [12, 5, 6, 7, 8, 9, 10] },
};
