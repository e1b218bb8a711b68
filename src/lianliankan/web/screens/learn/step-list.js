/** The three steps in words, each with how far the present search has got in it. */

import { h } from "../../ui/dom.js";
import { t, text } from "../../ui/i18n.js";
import { goToScene } from "./explanation-player.js";
import { currentScene, state } from "./state.js";

const STEPS = [1, 2, 3];

export const stepItems = () =>
  STEPS.map((step) => {
    const [outcome, present] = [state.explanation?.steps[step - 1]?.status, currentScene()?.step ?? 0];
    const status = step === present ? "trying" : (step < present || outcome === "not_allowed") && outcome;
    const first = state.scenes.findIndex((scene) => scene.step === step);
    const button = h(
      "button",
      { type: "button", onclick: () => void (first >= 0 && goToScene(first)) },
      h("span", { class: "step-badge" }, `${step}`),
      h("b", {}, t(`learn.step.${step}`)),
      h("span", { class: "status" }, status && t(`learn.status.${status}`)),
      h("span", { class: "how" }, t(`learn.step.${step}.how`)),
    );
    return h("li", { "data-state": status || "" }, button);
  });

/** For a window in which the buttons have no room to say how. */
export const stepNotes = () =>
  STEPS.map((step) =>
    h("li", {}, h("b", {}, text(`learn.step.${step}`)), h("p", { class: "muted" }, text(`learn.step.${step}.how`))),
  );
