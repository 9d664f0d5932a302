// A small synthesiser. Each game composes its sounds from `tone` and `noise`.

import { recall, remember } from "./storage.js";

const VOLUME = 0.5;
const SILENCE = 0.0001;

/** @type {{context: AudioContext, out: AudioNode, hiss: AudioBuffer} | undefined} */
let audio;
let muted = recall("muted") === true;

export function isMuted() {
  return muted;
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  remember("muted", value);
}

/**
 * The pitch in hertz of a step of the pentatonic scale, on which any notes sound well together.
 * Step 0 is middle C and step 5 is an octave up.
 * @param {number} step
 */
export function note(step) {
  const octave = Math.floor(step / 5);
  return 261.63 * 2 ** (octave + [0, 2, 4, 7, 9][step - 5 * octave] / 12);
}

/**
 * Play a plucked tone, sliding to `to` hertz if given. Times are in seconds.
 * @param {number} pitch
 * @param {{to?: number, length?: number, delay?: number, gain?: number, wave?: OscillatorType}} [options]
 */
export function tone(pitch, { to, length = 0.2, delay = 0, gain = 0.2, wave = "sine" } = {}) {
  const context = ready()?.context;
  if (!context) return;
  const source = new OscillatorNode(context, { type: wave, frequency: pitch });
  const start = context.currentTime + delay;
  source.frequency.setValueAtTime(pitch, start);
  if (to) source.frequency.exponentialRampToValueAtTime(to, start + length);
  pluck(source, source, start, length, gain);
}

/**
 * Play a puff of noise around `pitch` hertz: a rustle when high, a thud when low.
 * @param {number} pitch
 * @param {{to?: number, length?: number, delay?: number, gain?: number}} [options]
 */
export function noise(pitch, { to, length = 0.12, delay = 0, gain = 0.2 } = {}) {
  const parts = ready();
  if (!parts) return;
  const source = new AudioBufferSourceNode(parts.context, { buffer: parts.hiss, loop: true });
  const filter = new BiquadFilterNode(parts.context, { type: "bandpass", frequency: pitch });
  const start = parts.context.currentTime + delay;
  filter.frequency.setValueAtTime(pitch, start);
  if (to) filter.frequency.exponentialRampToValueAtTime(to, start + length);
  pluck(source, source.connect(filter), start, length, gain);
}

/**
 * Play steps of the scale one after another.
 * @param {number[]} steps
 */
export function chime(steps, gap = 0.09) {
  steps.forEach((step, index) => {
    tone(note(step), { delay: index * gap, length: 0.7, gain: 0.16, wave: "triangle" });
  });
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last
 * @param {number} start
 * @param {number} length
 * @param {number} peak
 */
function pluck(source, last, start, length, peak) {
  if (!audio) return;
  const envelope = new GainNode(audio.context, { gain: SILENCE });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.exponentialRampToValueAtTime(peak, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  last.connect(envelope).connect(audio.out);
  source.start(start);
  source.stop(start + length);
}

function ready() {
  // A browser lets a page make sound only once the player has touched it.
  if (muted || navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= build();
  // With no sound device, Firefox holds this until the page closes, and then rejects it.
  if (audio.context.state === "suspended") audio.context.resume().catch(() => {});
  return audio;
}

function build() {
  const context = new AudioContext();
  const out = new GainNode(context, { gain: VOLUME });
  out.connect(context.destination);

  // A soft echo puts every sound in the same wood.
  const echo = new DelayNode(context, { delayTime: 0.17 });
  const fade = new GainNode(context, { gain: 0.22 });
  out
    .connect(echo)
    .connect(new BiquadFilterNode(context, { frequency: 1800 }))
    .connect(fade);
  fade.connect(echo);
  fade.connect(context.destination);

  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, out, hiss };
}
