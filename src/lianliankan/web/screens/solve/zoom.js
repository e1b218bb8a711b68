/** The button that enlarges a board whose cells are too small for a finger. */

import { ruledBoard } from "../../editor/ruled-board.js";
import { button } from "../../ui/controls.js";

/** @import { ViewOptions } from "../../board/view.js" */

/** Cells narrower than this are hard to hit with a finger. */
export const SMALL_CELL = 36;

/** @param {(zoomed: boolean) => void} onchange */
export function zoomButton(onchange) {
  const zoom = button(
    "solve.zoom",
    () => {
      zoom.ariaPressed = `${zoom.ariaPressed === "false"}`;
      onchange(zoom.ariaPressed === "true");
    },
    { icon: "zoom" },
  );
  zoom.classList.add("zoom");
  return Object.assign(zoom, { ariaPressed: "false", hidden: true });
}

/** @param {ViewOptions} options */
export function zoomableBoard(options) {
  const zoom = zoomButton((zoomed) => {
    view.setZoom(zoomed);
    // With no tile to take the focus, the frame must, or the keyboard could not pan it.
    if (!options.onPick) view.element.parentElement?.setAttribute("tabindex", zoomed ? "0" : "-1");
  });
  const { element, view } = ruledBoard({
    ...options,
    onLayout() {
      zoom.hidden = view.layout.fitted >= SMALL_CELL && zoom.ariaPressed === "false";
      options.onLayout?.();
    },
  });
  return { element, view, zoom };
}
