import { isSingleInAddress } from "../campaign/single.js";
import { mountHeader } from "../shell/header.js";
import { savedRuns } from "../shell/saves.js";
import { randomSeed, readLink } from "../shell/seed.js";
import { practise } from "./practice.js";
import { playRanked } from "./ranked.js";
import { mountScene } from "./scene.js";

const setLight = mountScene(document.body);
mountHeader({ title: "Tentwood" });
addEventListener("hashchange", () => location.reload());

if (isSingleInAddress() || new URLSearchParams(location.search).has("practice"))
  await practise(setLight);
else await playRanked(readLink().seed ?? savedRuns("tentwood")[0]?.seed ?? randomSeed(), setLight);
