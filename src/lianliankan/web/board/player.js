/** Plays, pauses and steps through a solution on a board view. The next pair is always marked. */

import { afterStep } from "../predict/moves.js";
import { iconButton, relabel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { named, t } from "../ui/i18n.js";
import { announce } from "../ui/notify.js";
import { endsOf } from "./cells.js";

/** @import { Step } from "../backend/wire.js" */
/** @import { Position } from "./cells.js" */
/** @import { Faces } from "./faces.js" */
/** @import { BoardView } from "./view.js" */

const STEP_MS = 950;

export class SolutionPlayer {
  /** @type {Step[]} */
  #steps = [];
  #start;
  #played = 0;
  #timer = 0;
  #erasePreview = () => {};
  #view;
  #onStep;
  #toggle = iconButton("play", "player.play", () => this.toggle());
  #slider = h("input", { type: "range", min: 0, ...named("player.move") });
  #count = h("span", { class: "player-count" });

  controls = h(
    "div",
    { class: "player" },
    iconButton("back", "player.back", () => this.step(-1)),
    this.#toggle,
    iconButton("next", "player.next", () => this.step(1)),
    this.#slider,
    this.#count,
  );

  /**
   * @param {BoardView} view
   * @param {(played: number) => void} [onStep]
   */
  constructor(view, onStep) {
    this.#onStep = onStep;
    this.#view = view;
    this.#start = view.position;
    this.#toggle.classList.add("player-toggle");
    this.#slider.addEventListener("input", () => this.step(this.#slider.valueAsNumber - this.#played));
  }

  /**
   * @param {Position} position
   * @param {Step[]} steps
   * @param {Faces} faces
   */
  load(position, steps, faces) {
    this.pause();
    this.#start = position;
    this.#steps = steps;
    this.#played = 0;
    this.#slider.max = `${steps.length}`;
    this.#view.clear();
    this.#view.show(position, faces);
    this.#goTo(0);
  }

  play() {
    if (this.#played === this.#steps.length) this.#goTo(0);
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#goTo(this.#played + 1), STEP_MS);
    this.#drawToggle();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#drawToggle();
  }

  focus() {
    this.#toggle.focus();
  }

  toggle() {
    if (this.#timer) this.pause();
    else this.play();
  }

  /** @param {number} moves forwards, or backwards if negative */
  step(moves) {
    this.pause();
    this.#goTo(Math.max(0, Math.min(this.#played + moves, this.#steps.length)));
    const next = this.#steps[this.#played];
    const [a, b] = next ? endsOf(next.path).map((cell) => this.#view.describe(cell)) : [];
    announce(next ? t("player.pair", { number: this.#played + 1, a, b }) : this.ending());
  }

  /** What the last move leaves. */
  ending() {
    const count = this.#start.tiles.length - 2 * this.#steps.length;
    return count > 0 ? t("player.left", { count }) : t("player.done");
  }

  /** @param {number} played */
  #goTo(played) {
    const view = this.#view;
    this.#erasePreview();
    if (played === this.#played + 1) view.pop(this.#steps[this.#played]);
    this.#played = played;
    view.show({ ...this.#start, tiles: this.#steps.slice(0, played).reduce(afterStep, this.#start.tiles) });

    const next = this.#steps[played];
    view.mark("hinted", next?.tiles ?? []);
    if (next) this.#erasePreview = view.drawPath(next.path, { style: "hint" });
    else this.pause();
    this.#slider.value = `${played}`;
    this.#count.textContent = `${played} / ${this.#steps.length}`;
    this.#onStep?.(played);
  }

  #drawToggle() {
    const action = this.#timer ? "pause" : "play";
    relabel(this.#toggle, action, `player.${action}`);
  }
}
