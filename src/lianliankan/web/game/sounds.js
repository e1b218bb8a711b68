/** Short sounds, made on the spot: clacks of tiles, and plucked notes of the pentatonic scale. */

import { settings } from "../ui/settings.js";

const SCALE = [0, 2, 4, 7, 9];
const KEYNOTE_HZ = 392;
const QUICK_MS = 4000;
const IDLE_MS = 30_000;

/** @type {AudioContext | undefined} */
let audio;
let idle = 0;
let lastPair = { at: 0, degree: 0 };

/**
 * @param {number} frequency
 * @param {{at?: number, length: number, volume: number, type?: OscillatorType, fallTo?: number}} shape in seconds
 */
function tone(frequency, { at = 0, length, volume, type = "sine", fallTo }) {
  // Browsers refuse sound until the player has touched the page.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  // A running audio device drains a phone's battery even in silence.
  clearTimeout(idle);
  idle = setTimeout(() => audio?.suspend(), IDLE_MS);
  const start = audio.currentTime + at;
  const oscillator = new OscillatorNode(audio, { type, frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  if (fallTo) {
    oscillator.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(fallTo, start + length);
  }
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.004)
    .exponentialRampToValueAtTime(0.0005, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/**
 * @param {number} degree steps of the scale above the keynote
 * @param {number} [at]
 * @param {number} [length]
 */
function pluck(degree, at = 0, length = 0.35) {
  const octave = Math.floor(degree / SCALE.length);
  const frequency = KEYNOTE_HZ * 2 ** (octave + SCALE[degree - octave * SCALE.length] / 12);
  tone(frequency, { at, length, volume: 0.14, type: "triangle" });
  tone(frequency * 3, { at, length: length / 3, volume: 0.025 });
}

/**
 * @param {number} frequency
 * @param {number} [at]
 */
const clack = (frequency, at = 0) => tone(frequency, { at, length: 0.045, volume: 0.13, fallTo: frequency / 2 });

/**
 * @param {number[]} degrees
 * @param {number} gap seconds between notes
 */
function tune(degrees, gap) {
  for (const [index, degree] of degrees.entries()) pluck(degree, index * gap, 0.5);
}

export const sounds = {
  pick: () => clack(1500),
  release: () => clack(1000),
  /** Pairs in quick succession ring higher and higher. */
  pair() {
    const now = performance.now();
    lastPair = { at: now, degree: now - lastPair.at < QUICK_MS ? Math.min(lastPair.degree + 1, SCALE.length) : 1 };
    pluck(lastPair.degree);
    pluck(lastPair.degree + 2, 0.06);
  },
  refuse: () => tone(190, { length: 0.16, volume: 0.16, type: "triangle", fallTo: 130 }),
  hint: () => tune([7, 10], 0.09),
  shuffle() {
    for (const [index, frequency] of [1300, 1700, 1100, 1900, 1400, 1600].entries()) clack(frequency, index * 0.035);
  },
  hurry: () => clack(2200),
  win: () => tune([0, 1, 2, 3, 4, 5, 7, 8, 10], 0.06),
  lose: () => tune([2, 0, -1, -3], 0.14),
};
