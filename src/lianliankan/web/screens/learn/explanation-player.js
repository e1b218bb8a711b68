/** Plays the scenes of an explanation on the board, with a caption and controls. */

import { iconButton } from "../../ui/controls.js";
import { h, reducedMotion } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { render } from "../../ui/render.js";
import { OUTCOME } from "./scenes.js";
import { currentScene, state, update } from "./state.js";

/** @import { BoardView } from "../../board/view.js" */

const SCENE_MS = 1900;
let timer = 0;
/** @type {unknown} */
let shownScene;

const lastScene = () => Math.max(0, state.scenes.length - 1);

export function pause() {
  clearInterval(timer);
  update({ isPlaying: false });
}

/** @param {number} index */
export function goToScene(index) {
  pause();
  update({ sceneIndex: Math.max(0, Math.min(index, lastScene())) });
  announce(currentScene()?.say() ?? "");
}

function play() {
  if (lastScene() === 0) return goToScene(0);
  update({ isPlaying: true, sceneIndex: state.sceneIndex === lastScene() ? 0 : state.sceneIndex });
  timer = setInterval(() => {
    const next = state.sceneIndex + 1;
    // Only the outcome is spoken: a screen reader could not keep up with the rest, which the arrows step through.
    if (next === lastScene()) goToScene(next);
    else update({ sceneIndex: next });
  }, SCENE_MS);
}

/** @param {boolean} fromStart whether to play the scenes through, or show only how they end */
export const startScenes = (fromStart) => (fromStart && !reducedMotion() ? play() : goToScene(lastScene()));

/**
 * @param {HTMLElement} element
 * @param {string} prompt what to say while there is no explanation
 * @param {HTMLElement | false} extra a control that stands with the others
 */
export function renderNarration(element, prompt, extra) {
  const [scene, { explanation, scenes, sceneIndex, isPlaying }] = [currentScene(), state];
  const isLinked = !!explanation?.path;
  const isSearching = scene && scene.step !== OUTCOME;
  element.dataset.state = !scene ? "waiting" : isSearching ? "searching" : isLinked ? "linked" : "unlinked";
  const badge = isSearching ? `${scene.step}` : icon(scene ? (isLinked ? "check" : "close") : "hint");
  const toggle = isPlaying ? iconButton("pause", "player.pause", pause) : iconButton("play", "player.play", play);
  toggle.classList.add("player-toggle");
  render(
    element,
    h("span", { class: "step-badge", "aria-hidden": "true" }, badge),
    h("p", { id: "caption" }, scene?.say() ?? prompt),
    h(
      "div",
      { class: "player", hidden: scenes.length < 2 },
      iconButton("back", "learn.back", () => goToScene(sceneIndex - 1)),
      toggle,
      iconButton("next", "learn.next", () => goToScene(sceneIndex + 1)),
    ),
    extra,
  );
}

/** @param {BoardView} view */
export function renderScene(view) {
  const [scene, { explanation, setup }] = [currentScene(), state];
  // Its paths grow as they are drawn, which a pause must not start again.
  if (scene === shownScene) return;
  shownScene = scene;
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
  if (scene?.step !== OUTCOME) return;
  const allowedTurns = setup.draft.rules.turns;
  if (explanation?.path) view.drawPath(explanation.path, { allowedTurns });
  if (explanation?.detour) view.drawPath(explanation.detour, { style: "refused", allowedTurns });
}
