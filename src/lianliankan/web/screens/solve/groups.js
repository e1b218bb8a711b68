/** The offer to let a mahjong set's flowers match each other, and its seasons. */

import { namedSwatch } from "../../editor/palette.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/** @import { Faces } from "../../board/faces.js" */

const FLOWERS = 4;

/**
 * @param {string[][]} groups or one list of all eight, of which the person picks the flowers
 * @param {Faces} faces
 * @param {(groups: string[][]) => void} onGroup
 */
export function groupOffer(groups, faces, onGroup) {
  const unsorted = groups[0].length > FLOWERS ? groups[0] : [];
  const boxes = unsorted.map(() => h("input", { type: "checkbox" }));
  /** @param {boolean} checked */
  const picked = (checked) => unsorted.filter((_, index) => boxes[index].checked === checked);
  const accept = button("solve.groups.accept", () => onGroup(boxes.length ? [picked(true), picked(false)] : groups), {
    primary: true,
  });
  const onchange = () => {
    accept.disabled = boxes.length > 0 && picked(true).length !== FLOWERS;
  };
  onchange();
  return h(
    "div",
    { class: "group-offer", onchange },
    h("p", {}, t(boxes.length ? "solve.groups.pick" : "solve.groups.named")),
    ...unsorted.map((kind, index) => h("label", {}, boxes[index], namedSwatch(kind, faces))),
    accept,
  );
}
