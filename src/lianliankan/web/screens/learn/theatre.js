/** Plays the scenes of an explanation on the board, with a caption and controls. */

import { iconButton, relabel } from "../../ui/controls.js";
import { fill, h, reducedMotion } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { OUTCOME } from "./story.js";

/** @import { BoardView } from "../../board/view.js" */
/** @import { Explained } from "../../backend/wire.js" */
/** @import { Scene } from "./story.js" */

const SCENE_MS = 1900;

/** @typedef {{explanation: Explained, scenes: Scene[], allowedTurns: number}} Play */

export class Theatre {
  /** @type {Play | undefined} */
  #play;
  #index = 0;
  #timer = 0;
  #prompt = () => "";
  #view;
  #onScene;
  #badge = h("span", { class: "step-badge", "aria-hidden": "true" });
  #caption = h("p", { id: "caption" });
  #toggle = iconButton("play", "player.play", () => (this.#timer ? this.#pause() : this.#start()));
  #controls = h(
    "div",
    { class: "player" },
    iconButton("back", "learn.back", () => this.go(this.#index - 1)),
    this.#toggle,
    iconButton("next", "learn.next", () => this.go(this.#index + 1)),
  );

  element = h("div", { class: "narration" }, this.#badge, this.#caption, this.#controls);

  /**
   * @param {BoardView} view
   * @param {(explanation?: Explained, scene?: Scene) => void} onScene
   */
  constructor(view, onScene) {
    this.#view = view;
    this.#onScene = onScene;
    this.#toggle.classList.add("player-toggle");
  }

  /**
   * Show no explanation, only a line that says what to do.
   * @param {() => string} prompt
   */
  wait(prompt) {
    this.#play = undefined;
    this.#prompt = prompt;
    this.#pause();
    this.draw();
  }

  /**
   * @param {Play} play
   * @param {boolean} fromStart whether to play it through, or show only how it ends
   */
  open(play, fromStart) {
    this.#play = play;
    this.go(play.scenes.length - 1, !fromStart || reducedMotion());
    if (fromStart && !reducedMotion()) this.#start();
  }

  /**
   * @param {number} index
   * @param {boolean} [aloud]
   */
  go(index, aloud = true) {
    this.#pause();
    this.#index = Math.max(0, Math.min(index, (this.#play?.scenes.length ?? 1) - 1));
    this.draw();
    if (aloud) announce(this.#caption.textContent ?? "");
  }

  /** @param {number} step */
  goToStep(step) {
    const index = this.#play?.scenes.findIndex((scene) => scene.step === step) ?? -1;
    if (index >= 0) this.go(index);
  }

  draw() {
    const scene = this.#play?.scenes[this.#index];
    const linked = !!this.#play?.explanation.path;
    const mood = !scene ? "waiting" : scene.step !== OUTCOME ? "searching" : linked ? "linked" : "unlinked";
    this.element.dataset.mood = mood;
    this.#caption.textContent = scene ? scene.say() : this.#prompt();
    fill(this.#badge, mood === "searching" ? `${scene?.step}` : icon(scene ? (linked ? "check" : "close") : "hint"));
    this.#controls.hidden = (this.#play?.scenes.length ?? 0) < 2;
    this.#drawBoard(scene);
    this.#onScene(this.#play?.explanation, scene);
  }

  /** @param {Scene} [scene] */
  #drawBoard(scene) {
    const view = this.#view;
    const { attempt, walks = [] } = scene ?? {};
    const blocker = attempt ? attempt.blocker : walks.at(-1)?.blocker;
    const blockingTile = blocker && view.tileAt(blocker);
    view.clearPaths();
    view.mark("blocker", blockingTile ? [blockingTile.id] : []);
    view.markCells("blocked", blocker ? [blocker] : []);
    view.markCells("corner", attempt?.path.slice(1, -1) ?? []);
    view.markCells(
      "walked",
      walks.slice(0, attempt ? undefined : -1).flatMap(({ cells }) => cells),
    );
    view.markCells("walking", attempt ? [] : (walks.at(-1)?.cells ?? []));
    view.element.classList.toggle("trying", !!attempt?.blocker);
    if (attempt?.blocker) view.drawPath(attempt.path, { style: "probe" });
    if (attempt) view.drawPath(attempt.reached);
    if (scene?.step !== OUTCOME || !this.#play) return;
    const { explanation, allowedTurns } = this.#play;
    if (explanation.path) view.drawPath(explanation.path, { allowedTurns });
    if (explanation.detour) view.drawPath(explanation.detour, { style: "refused", allowedTurns });
  }

  #start() {
    const last = (this.#play?.scenes.length ?? 1) - 1;
    if (this.#index === last) this.go(0, last === 0);
    if (last === 0) return;
    this.#timer = setInterval(() => {
      // Only the outcome is spoken: a screen reader could not keep up with the rest, which the arrows step through.
      if (++this.#index === last) this.go(last);
      else this.draw();
    }, SCENE_MS);
    this.#drawToggle();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#drawToggle();
  }

  #drawToggle() {
    const action = this.#timer ? "pause" : "play";
    relabel(this.#toggle, action, `player.${action}`);
  }
}
