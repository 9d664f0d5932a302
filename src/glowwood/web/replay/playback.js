// One run on show: its picture, controls and notes, kept in step.

import { address } from "../shell/address.js";
import { el } from "../shell/dom.js";
import { reducedMotion } from "../shell/motion.js";
import { FrameCache } from "./frame_cache.js";
import { notes } from "./notes.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";
import { transport } from "./transport.js";

/**
 * What a game's viewer.js makes.
 * @typedef {object} Viewer
 * @property {number} ticksPerSecond
 * @property {(observation: any, fraction: number) => void} show
 * @property {(action: any, level: any) => string} describe Words for a well-formed action, given
 * the first observation of its level.
 */

/**
 * Fetch a game's own drawing of its observations, with its styles.
 * @param {string} slug which the engine has accepted
 * @returns {Promise<(container: HTMLElement) => Viewer>}
 */
export async function loadViewer(slug) {
  const href = address(`/static/${slug}/viewer.css`);
  const styled = new Promise((onload) => {
    if (document.querySelector(`link[href="${href}"]`)) onload(null);
    else document.head.append(el("link", { rel: "stylesheet", href, onload, onerror: onload }));
  });
  const [{ createViewer }] = await Promise.all([import(`../${slug}/viewer.js`), styled]).catch(() =>
    Promise.reject(new Error("its game's pictures could not be loaded")),
  );
  return createViewer;
}

/**
 * Show a run, and start to play it.
 * @param {HTMLElement} container
 * @param {import("./source.js").Run} run
 * @param {(container: HTMLElement) => Viewer} createViewer
 * @param {(error: Error) => void} onError
 */
export function startPlayback(container, run, createViewer, onError) {
  let closed = false;
  const picture = el("div", { id: "picture" });
  const viewer = createViewer(picture);
  const timeline = new Timeline(run, viewer);
  const player = new Player(timeline, (frame) => Boolean(frames.at(frame)), draw);
  const frames = new FrameCache(timeline, draw, (error) => {
    player.pause();
    if (!closed) onError(error);
  });
  const controls = transport(player);
  const side = notes(player);

  function draw() {
    if (closed) return;
    const observation = player.finale ?? frames.at(player.frame);
    if (observation) viewer.show(observation, player.fraction);
    picture.ariaBusy = String(!observation);
    controls.update();
    side.update(observation);
  }

  async function survey() {
    while (timeline.growing && !closed) {
      await timeline.grow().catch((error) => {
        timeline.failure = error.message;
      });
      side.grow();
      draw();
    }
  }

  const frame = el("div", { class: "frame" }, picture);
  container.replaceChildren(frame, controls.element, side.element);
  const resizes = new ResizeObserver(draw);
  resizes.observe(frame);
  side.grow();
  if (reducedMotion()) draw();
  else player.play();
  survey();

  function close() {
    closed = true;
    resizes.disconnect();
    player.pause();
  }

  return { run, player, close };
}
