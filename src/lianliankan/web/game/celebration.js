/** Flourishes. None of them takes a click, and none plays when the player asks for less motion. */

import { h, reducedMotion } from "../ui/dom.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Moved } from "../backend/wire.js" */

const PIECES = 70;

/**
 * @param {BoardView} view
 * @param {Moved} move
 */
export function floatPoints(view, { path, points }) {
  if (reducedMotion()) return;
  const label = h("div", { class: "points on-cell", "aria-hidden": "true" }, `+${points}`);
  view.element.append(view.place(label, path[path.length - 1]));
  setTimeout(() => label.remove(), 800);
}

/**
 * Two bursts of the board's own pictures and of petals.
 * @param {BoardView} view
 */
export function confetti(view) {
  if (reducedMotion()) return;
  const faces = [...view.faces.values()].filter((face) => face.url);
  const layer = h("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(layer);
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const face = index % 3 === 0 && faces[(index / 3) % faces.length];
    const piece = face ? h("img", { class: face.style, src: face.url, alt: "" }) : h("span");
    layer.append(piece);
    const side = index % 2 ? 1 : -1;
    const [reach, height, spin] = [15 + 60 * Math.random(), 55 + 50 * Math.random(), 720 * Math.random() - 360];
    const frames = Array.from({ length: 21 }, (_, frame) => {
      const time = frame / 20;
      const x = 50 + side * (48 - reach * time);
      const y = 104 - 4 * height * time * (1 - time);
      return { transform: `translate(${x}vw, ${y}vh) rotate(${spin * time}deg)` };
    });
    return piece.animate(frames, { duration: 1700 + 900 * Math.random(), delay: 500 * Math.random(), fill: "both" });
  });
  Promise.allSettled(flights.map((flight) => flight.finished)).then(() => layer.remove());
}
