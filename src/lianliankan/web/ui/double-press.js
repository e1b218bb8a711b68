/** The second half of a double press must not land on a control or a tile that the first half brought under the finger. */

/** Presses this close in time are one double press. */
export const DOUBLE_PRESS_MS = 500;
const SAME_PLACE_PX = 30;

export function guardDoublePresses() {
  /** @type {{event: MouseEvent, control: Element | null} | undefined} */
  let last;
  let byMouse = true;
  /** @type {(first: MouseEvent, second: MouseEvent) => boolean} only for a mouse does every browser count presses */
  const isDouble = (first, second) =>
    byMouse
      ? second.detail > 1
      : second.timeStamp - first.timeStamp < DOUBLE_PRESS_MS &&
        Math.hypot(second.x - first.x, second.y - first.y) < SAME_PLACE_PX;

  /** @param {MouseEvent} event */
  function stopOnTile(event) {
    const isOnTile = event.target instanceof Element && event.target.closest("[data-cell]") !== null;
    if (isOnTile && last?.control && isDouble(last.event, event)) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    // Keys and scripts click without pressing.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    stopOnTile(event);
    const control = event.target.closest("button, a, label, dialog");
    if (control && last && control !== last.control && isDouble(last.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, control };
  }

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    byMouse = event.pointerType === "mouse";
    stopOnTile(event);
  }
  addEventListener("pointerdown", onpointerdown, { capture: true });
  addEventListener("mousedown", stopOnTile, { capture: true });
  addEventListener("click", onclick, { capture: true });
}
