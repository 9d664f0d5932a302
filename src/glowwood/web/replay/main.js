// The replay viewer's page: it takes a run from wherever one is offered, and plays it.

import { BOARDS_TITLE } from "../leaderboard/links.js";
import { address } from "../shell/address.js";
import { openDialog } from "../shell/dialog.js";
import { byId, el } from "../shell/dom.js";
import { iconButton, mountHeader } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { downloadReplay } from "../shell/replay.js";
import { explain } from "../shell/words.js";
import { loadViewer, startPlayback } from "./playback.js";
import { fromAddress, fromFile } from "./source.js";
import { pressKey } from "./transport.js";

/** @type {[string[], string][]} */
const KEY_HELP = [
  [["Space"], "Play or pause"],
  [["←", "→"], "One step"],
  [["Shift ←", "Shift →"], "One move"],
  [["R", "Shift R"], "The next or the last refusal"],
  [["Page Up", "Page Down"], "One level"],
  [["Home", "End"], "The start or the end"],
  [["−", "+"], "Slower or faster"],
];

const picker = /** @type {HTMLInputElement} */ (byId("picker"));
const download = iconButton("download", "Download this replay", () => {
  if (showing) downloadReplay(showing.run.replay);
});
/** @type {ReturnType<typeof startPlayback> | undefined} */
let showing;
let offers = 0;

/**
 * Play a run once it has opened. If it does not, the run on show stays.
 * @param {Promise<import("./source.js").Run>} opening
 * @param {string} failure the heading over the cause
 */
async function offer(opening, failure) {
  const mine = ++offers;
  try {
    const run = await opening;
    const viewer = await loadViewer(run.replay.game);
    if (mine !== offers) return false;
    showing?.close();
    byId("problem").replaceChildren();
    setShowing(true);
    document.title = `${run.title} · ${run.game.name} replay`;
    showing = startPlayback(byId("playback"), run, viewer, (error) =>
      complain("Playback stopped", error),
    );
    return true;
  } catch (error) {
    if (mine === offers) complain(failure, /** @type {Error} */ (error));
    setShowing(Boolean(showing));
    return false;
  }
}

/** @param {File | undefined} file */
async function offerFile(file) {
  if (file && (await offer(fromFile(file), `${file.name} is not a replay that can be shown`))) {
    history.replaceState(null, "", location.pathname);
    // Space should now pause, and not press again the button that chose the file.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
}

/** @param {boolean} on */
function setShowing(on) {
  byId("welcome").hidden = on;
  byId("playback").hidden = download.hidden = !on;
}

/**
 * @param {string} heading
 * @param {Error} error
 */
function complain(heading, error) {
  const cause = explain(error);
  const dismiss = iconButton("close", "Dismiss", () => byId("problem").replaceChildren());
  byId("problem").replaceChildren(el("p", {}, el("strong", {}, heading), cause), dismiss);
}

function showKeys() {
  const rows = KEY_HELP.flatMap(([keys, effect]) => [
    el("dt", {}, ...keys.map((key) => el("kbd", {}, key))),
    el("dd", {}, effect),
  ]);
  const body = [el("dl", { class: "keys" }, ...rows)];
  openDialog({ title: "Keys", body, choices: [{ label: "Close", value: "" }] });
}

const boards = { class: "button round", href: address("/leaderboard"), title: BOARDS_TITLE };
mountHeader({
  title: "Replays",
  sound: false,
  tools: [
    download,
    iconButton("upload", "Open a replay file", () => picker.click()),
    el("a", { ...boards, "aria-label": BOARDS_TITLE }, icon("trophy")),
    iconButton("help", "Keys", showKeys),
  ],
});
download.hidden = true;

byId("choose").addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  offerFile(picker.files?.[0]);
  // Choosing the same file again, once it is mended, must count as a change.
  picker.value = "";
});
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) document.body.classList.remove("dropping");
});
document.addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  offerFile(event.dataTransfer?.files[0]);
});
// A control that the pointer used gives up the focus, so that Space plays and does not press it again.
let byPointer = false;
for (const type of ["pointerdown", "keydown"]) {
  document.addEventListener(type, () => (byPointer = type === "pointerdown"), { capture: true });
}
for (const [type, controls] of Object.entries({ click: "button", change: "select" })) {
  const blur = (/** @type {any} */ event) => byPointer && event.target.closest(controls)?.blur();
  document.addEventListener(type, blur, { capture: true });
}
document.addEventListener("keydown", (event) => showing && pressKey(showing.player, event));

const first = fromAddress();
if (first) offer(first, "This replay cannot be shown");
else setShowing(false);
