/** Cuts a square out of a picture. The picture is dragged under the frame, and sized with a slider or a pinch. */

import { ARROWS, h } from "../ui/dom.js";
import { named, text } from "../ui/i18n.js";

const SHOWN_SIDE = 512;
/** Enough for the largest tile on a sharp screen. */
const KEPT_SIDE = 192;
const MOST_ZOOM = 6;
const KEY_STEP = 0.04;
/** Behind what is transparent. */
const IVORY = "#fffdf4";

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
  /** It holds the zoom's logarithm, and keeps it in range. */
  #slider;

  /** @param {HTMLImageElement} picture */
  constructor(picture) {
    const sides = [picture.naturalWidth || 1, picture.naturalHeight || 1];
    this.#picture = picture;
    this.#proportions = sides.map((side) => side / Math.min(...sides));
    const range = { min: -Math.log(Math.max(...this.#proportions)), max: Math.log(MOST_ZOOM), step: "any", value: 0 };
    this.#slider = h("input", { type: "range", ...range, ...named("zoom") });
    this.#slider.addEventListener("input", () => this.#resize());
    this.#watchFrame();
    this.#move([0, 0]);
    const how = h("p", { class: "muted" }, text("own.how"));
    this.element = h("div", { class: "cropper" }, this.#frame, how, this.#slider);
  }

  /** The square as a `data:` address. Nothing else of the file is in it, such as where a photo was taken. */
  result() {
    const canvas = h("canvas", { width: KEPT_SIDE, height: KEPT_SIDE });
    this.#paint(canvas);
    return canvas.toDataURL("image/jpeg", 0.85);
  }

  #watchFrame() {
    const frame = this.#frame;
    /** @type {Map<number, number[]>} */
    const fingers = new Map();
    frame.addEventListener("pointerdown", ({ pointerId, x, y }) => {
      frame.setPointerCapture(pointerId);
      fingers.set(pointerId, [x, y]);
    });
    frame.addEventListener("lostpointercapture", ({ pointerId }) => fingers.delete(pointerId));
    frame.addEventListener("pointermove", ({ pointerId, x, y }) => {
      const last = fingers.get(pointerId);
      if (!last) return;
      const other = [...fingers.values()].find((place) => place !== last);
      fingers.set(pointerId, [x, y]);
      this.#move([x, y].map((place, axis) => (place - last[axis]) / fingers.size / frame.clientWidth));
      if (!other) return;
      const [before, now] = [last, [x, y]].map((place) => Math.hypot(place[0] - other[0], place[1] - other[1]) || 1);
      this.#slider.valueAsNumber += Math.log(now / before);
      this.#resize();
    });
    frame.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      this.#move(ARROWS[event.key].map((way) => way * KEY_STEP));
    });
  }

  #resize() {
    const zoom = Math.exp(this.#slider.valueAsNumber);
    this.#offset = this.#offset.map((distance) => (distance * zoom) / this.#zoom);
    this.#zoom = zoom;
    this.#move([0, 0]);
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
