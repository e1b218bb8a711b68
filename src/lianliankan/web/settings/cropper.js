/** Cuts a square out of a picture. The picture is dragged under the frame, and sized with a slider. */

import { h } from "../ui/dom.js";
import { named, text } from "../ui/i18n.js";

const SHOWN_SIDE = 512;
/** Enough for the largest tile on a sharp screen. */
const KEPT_SIDE = 192;
const MOST_ZOOM = 6;
const KEY_STEP = 0.04;
/** Behind what is transparent. */
const IVORY = "#fffdf4";
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Cropper {
  #frame = h("canvas", {
    width: SHOWN_SIDE,
    height: SHOWN_SIDE,
    role: "application",
    tabindex: 0,
    ...named("own.frame"),
  });
  /** How far the picture's middle is from the frame's, in sides of the frame. */
  #offset = [0, 0];
  /** At 1 the picture just fills the frame. */
  #zoom = 1;
  #picture;
  #proportions;

  /** @param {HTMLImageElement} picture */
  constructor(picture) {
    const sides = [picture.naturalWidth || 1, picture.naturalHeight || 1];
    this.#picture = picture;
    this.#proportions = sides.map((side) => side / Math.min(...sides));
    const range = { min: -Math.log(Math.max(...this.#proportions)), max: Math.log(MOST_ZOOM), step: "any", value: 0 };
    const slider = h("input", { type: "range", ...range, ...named("zoom") });
    slider.addEventListener("input", () => {
      const zoom = Math.exp(slider.valueAsNumber);
      this.#offset = this.#offset.map((distance) => (distance * zoom) / this.#zoom);
      this.#zoom = zoom;
      this.#move([0, 0]);
    });
    this.#watchFrame();
    this.#move([0, 0]);
    this.element = h("div", { class: "cropper" }, this.#frame, h("p", { class: "muted" }, text("own.how")), slider);
  }

  /** The square as a `data:` address. Nothing else of the file is in it, such as where a photo was taken. */
  result() {
    const canvas = h("canvas", { width: KEPT_SIDE, height: KEPT_SIDE });
    this.#paint(canvas);
    return canvas.toDataURL("image/jpeg", 0.85);
  }

  #watchFrame() {
    const frame = this.#frame;
    let last = [0, 0];
    frame.addEventListener("pointerdown", ({ isPrimary, pointerId, x, y }) => {
      if (!isPrimary) return;
      frame.setPointerCapture(pointerId);
      last = [x, y];
    });
    frame.addEventListener("pointermove", ({ isPrimary, pointerId, x, y }) => {
      if (!isPrimary || !frame.hasPointerCapture(pointerId)) return;
      this.#move([x, y].map((place, axis) => (place - last[axis]) / frame.clientWidth));
      last = [x, y];
    });
    frame.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      this.#move(ARROWS[event.key].map((way) => way * KEY_STEP));
    });
  }

  /** @param {number[]} by */
  #move(by) {
    this.#offset = this.#offset.map((distance, axis) => {
      const slack = Math.max(0, this.#proportions[axis] * this.#zoom - 1) / 2;
      return Math.max(-slack, Math.min(distance + by[axis], slack));
    });
    this.#paint(this.#frame);
  }

  /** @param {HTMLCanvasElement} canvas */
  #paint(canvas) {
    const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const side = canvas.width;
    const [width, height] = this.#proportions.map((length) => length * this.#zoom * side);
    const [x, y] = this.#offset.map((distance) => (0.5 + distance) * side);
    Object.assign(brush, { fillStyle: IVORY, imageSmoothingQuality: "high" }).fillRect(0, 0, side, side);
    brush.drawImage(this.#picture, x - width / 2, y - height / 2, width, height);
  }
}
