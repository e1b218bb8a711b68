/** Pictures of the shifts. They only illustrate: the server says which tile slides where. */

import { svg } from "./dom.js";

const [RIGHT, DOWN, LEFT, UP] = [0, 90, 180, 270];

/**
 * By shift: its arrows as x, y and angle, and how it looks on a board turned a quarter clockwise.
 * @type {Record<string, {arrows: number[][], turned: string}>}
 */
// biome-ignore format: one shift a line
const SHIFTS = {
  none: { arrows: [], turned: "none" },
  down: { arrows: [[13, 20, DOWN], [27, 20, DOWN]], turned: "left" },
  up: { arrows: [[13, 20, UP], [27, 20, UP]], turned: "right" },
  left: { arrows: [[20, 13, LEFT], [20, 27, LEFT]], turned: "up" },
  right: { arrows: [[20, 13, RIGHT], [20, 27, RIGHT]], turned: "down" },
  "split-vertical": { arrows: [[20, 12, UP], [20, 28, DOWN]], turned: "split-horizontal" },
  "split-horizontal": { arrows: [[12, 20, LEFT], [28, 20, RIGHT]], turned: "split-vertical" },
  "gather-vertical": { arrows: [[20, 12, DOWN], [20, 28, UP]], turned: "gather-horizontal" },
  "gather-horizontal": { arrows: [[12, 20, RIGHT], [28, 20, LEFT]], turned: "gather-vertical" },
  "shear-vertical": { arrows: [[13, 20, DOWN], [27, 20, UP]], turned: "shear-horizontal" },
  "shear-horizontal": { arrows: [[20, 13, LEFT], [20, 27, RIGHT]], turned: "shear-vertical" },
  outward: { arrows: [[12, 12, 225], [28, 12, 315], [12, 28, 135], [28, 28, 45]], turned: "outward" },
  inward: { arrows: [[12, 12, 45], [28, 12, 135], [12, 28, 315], [28, 28, 225]], turned: "inward" },
};

export const SHIFT_NAMES = Object.keys(SHIFTS);

/** @param {string} shift */
export const turnedShift = (shift) => SHIFTS[shift].turned;

/** @param {string} shift */
export function shiftIcon(shift) {
  const arrows = SHIFTS[shift].arrows.map(([x, y, angle]) =>
    svg("g", { transform: `translate(${x} ${y}) rotate(${angle})` }, svg("path", { d: "M-5 0H5M1-4l4 4-4 4" })),
  );
  const still = svg("path", { d: "M12 12h5v5h-5zM23 12h5v5h-5zM12 23h5v5h-5zM23 23h5v5h-5z" });
  return svg(
    "svg",
    { class: "shift-icon", viewBox: "0 0 40 40", "aria-hidden": "true" },
    svg("rect", { width: 40, height: 40, rx: 10 }),
    ...(arrows.length ? arrows : [still]),
  );
}
