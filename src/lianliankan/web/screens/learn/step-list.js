/** The three steps in words, each with how far the present search has got in it. */

import { h } from "../../ui/dom.js";
import { t, text } from "../../ui/i18n.js";

/** @import { Explained } from "../../backend/wire.js" */
/** @import { Scene } from "./story.js" */

/** @param {(step: number) => void} onChoose */
export function stepList(onChoose) {
  const items = [1, 2, 3].map((step) => {
    const status = h("span", { class: "status" });
    const button = h(
      "button",
      { type: "button", onclick: () => onChoose(step) },
      h("span", { class: "step-badge" }, `${step}`),
      h("b", {}, text(`learn.step.${step}`)),
      status,
      h("span", { class: "how" }, text(`learn.step.${step}.how`)),
    );
    return { step, status, element: h("li", {}, button) };
  });

  /**
   * @param {Explained} [explanation]
   * @param {Scene} [scene]
   */
  function show(explanation, scene) {
    for (const { step, status, element } of items) {
      const outcome = explanation?.steps[step - 1]?.status;
      const isPast = step < (scene?.step ?? 0) || outcome === "not_allowed";
      const state = step === scene?.step ? "trying" : isPast ? outcome : undefined;
      element.dataset.state = state ?? "";
      status.textContent = state ? t(`learn.status.${state}`) : "";
    }
  }

  // For a window in which the buttons have no room to say how.
  const notes = items.map(({ step }) =>
    h("li", {}, h("b", {}, text(`learn.step.${step}`)), h("p", { class: "muted" }, text(`learn.step.${step}.how`))),
  );

  return {
    element: h("ol", { class: "steps" }, ...items.map(({ element }) => element)),
    notes: h("ol", { class: "step-notes" }, ...notes),
    show,
  };
}
