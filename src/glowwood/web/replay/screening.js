// One run on show: its picture, controls and notes, kept in step.

import { el } from "../shell/dom.js";
import { reducedMotion } from "../shell/motion.js";
import { Film } from "./film.js";
import { notes } from "./notes.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";
import { transport } from "./transport.js";

/**
 * @typedef {object} Picture
 * @property {HTMLElement} element
 * @property {{ticksPerSecond: number, show(observation: any, fraction: number): void}} viewer
 */

/** @type {Map<string, Promise<Picture>>} */
const pictures = new Map();

/**
 * A game's own drawing of its observations. A viewer has no teardown, so each is made once.
 * @param {string} slug which the server has accepted
 */
export function pictureFor(slug) {
  const picture = pictures.get(slug) ?? makePicture(slug);
  pictures.set(slug, picture);
  return picture;
}

/** @param {string} slug */
async function makePicture(slug) {
  const styled = new Promise((resolve) => {
    const href = `/static/${slug}/viewer.css`;
    document.head.append(
      el("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
    );
  });
  const [{ createViewer }] = await Promise.all([import(`../${slug}/viewer.js`), styled]);
  const element = el("div", { id: "picture" });
  return { element, viewer: createViewer(element) };
}

/**
 * Put a run in the theatre, and start to play it.
 * @param {HTMLElement} theatre
 * @param {import("./source.js").Run} run
 * @param {Picture} picture
 * @param {(error: Error) => void} onError
 */
export function screen(theatre, run, picture, onError) {
  let closed = false;
  const timeline = new Timeline(run, picture.viewer.ticksPerSecond);
  const player = new Player(timeline, (frame) => Boolean(film.at(frame)), draw);
  const film = new Film(timeline, draw, (error) => {
    player.pause();
    if (!closed) onError(error);
  });
  const controls = transport(player);
  const side = notes(player);

  function draw() {
    if (closed) return;
    const observation = film.at(player.frame);
    if (observation) picture.viewer.show(observation, player.fraction);
    picture.element.ariaBusy = String(!observation);
    controls.update();
    side.update(observation);
  }

  async function survey() {
    while (timeline.growing && !closed) {
      await timeline.grow().catch((error) => {
        timeline.trouble = error.message;
      });
      side.grow();
      draw();
    }
  }

  const frame = el("div", { class: "frame" }, picture.element);
  theatre.replaceChildren(frame, controls.element, side.element);
  side.grow();
  if (reducedMotion()) draw();
  else player.play();
  survey();

  function close() {
    closed = true;
    player.pause();
  }

  return { run, player, close };
}
