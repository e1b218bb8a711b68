/** The whole picture, on which the user draws a box around the board: by dragging, or with two keyboard handles. */

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { named, t, text, worded } from "../../ui/i18n.js";
import { messageText } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { countField } from "./fields.js";

/** @import { Message } from "../../backend/wire.js" */
/** @import { Picture, Point } from "./picture.js" */
/** @import { Region } from "./requests.js" */

const KEY_STEP = 0.01;
const SMALLEST = 0.03;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} share */
const within = (share) => Math.max(0, Math.min(share, 1));

/**
 * @param {Picture} picture
 * @param {[Point, Point]} start two opposite corners, as shares of the picture
 * @param {{problem: Message | null, onRead: (region: Region) => void, onCancel: () => void}} options
 */
export function regionScreen(picture, start, { problem, onRead, onCancel }) {
  let corners = start.map(([x, y]) => [within(x), within(y)]);
  const box = h("div", { class: "region" });
  const handles = ["solve.region.first", "solve.region.second"].map((key, index) => {
    const attributes = { class: "handle", role: "application", tabindex: 0, ...named(key) };
    return h("div", { ...attributes, onkeydown: (event) => nudge(index, event) });
  });
  const image = h("img", { src: picture.preview, alt: "", draggable: "false" });
  const frame = h("div", { class: "picture-frame drawing" }, h("div", { class: "shaded" }, image, box), ...handles);
  frame.style.setProperty("--shape", `${picture.width / picture.height}`);

  function edges() {
    const [[x1, y1], [x2, y2]] = corners;
    return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
  }

  function isLargeEnough() {
    const { left, top, right, bottom } = edges();
    return Math.min(right - left, bottom - top) >= SMALLEST;
  }

  function draw() {
    const { left, top, right, bottom } = edges();
    box.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
    for (const [index, [x, y]] of corners.entries()) {
      Object.assign(handles[index].style, { left: `${x * 100}%`, top: `${y * 100}%` });
    }
  }

  /**
   * @param {number} index
   * @param {KeyboardEvent} event
   */
  function nudge(index, event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const before = corners[index];
    corners[index] = before.map((share, axis) => within(share + arrow[axis] * KEY_STEP * (event.shiftKey ? 5 : 1)));
    if (!isLargeEnough()) corners[index] = before;
    const [x, y] = corners[index].map((share) => Math.round(share * 100));
    announce(t("solve.region.at", { x, y }));
    draw();
  }

  /** @param {PointerEvent} event */
  function shareAt({ clientX, clientY }) {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return [within((clientX - left) / width), within((clientY - top) / height)];
  }

  /** @type {{index: number, before: number[][]} | undefined} */
  let drag;
  frame.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || drag) return;
    const held = handles.indexOf(/** @type {HTMLDivElement} */ (event.target));
    drag = { index: held < 0 ? 1 : held, before: [...corners] };
    if (held < 0) corners = [shareAt(event), shareAt(event)];
    frame.setPointerCapture(event.pointerId);
  });
  frame.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    corners[drag.index] = shareAt(event);
    draw();
  });
  frame.addEventListener("lostpointercapture", (event) => {
    if (!drag || event.target !== frame) return;
    if (!isLargeEnough()) corners = drag.before;
    drag = undefined;
    draw();
  });
  draw();

  const [rows, cols] = [countField("rows"), countField("cols")];
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onRead({ ...edges(), rows: rows.value(), cols: cols.value() });
  };
  return h(
    "div",
    { class: "workbench" },
    h("div", { class: "bench" }, frame),
    h(
      "form",
      { class: "card stack", onsubmit },
      h("h1", { tabindex: -1 }, text("solve.region.title")),
      problem &&
        h(
          "p",
          { class: "problem", role: "alert" },
          worded(() => messageText(problem)),
        ),
      h("p", { class: "muted" }, text("solve.region.how")),
      h("div", { class: "pair" }, rows.element, cols.element),
      h("div", { class: "pair" }, button("cancel", onCancel), button("solve.region.read", null, { primary: true })),
    ),
  );
}
