import { randomSeed, readLink } from "../shell/seed.js";
import { savedRuns } from "../shell/storage.js";
import { orderInLink } from "./orders.js";
import { practise } from "./practice.js";
import { playRanked } from "./ranked.js";
import { mountScene } from "./scene.js";

const { seed, practice } = readLink();
const setLight = mountScene(document.body);

if (practice) await practise(orderInLink(seed ?? randomSeed()), setLight);
else await playRanked(seed ?? savedRuns("tentwood")[0]?.seed ?? randomSeed(), setLight);
