/** The whole picture, on which the user draws a box around the board: by dragging, or with two keyboard handles. */

import { sizeOf } from "../../editor/draft.js";
import { button } from "../../ui/controls.js";
import { ARROWS, h } from "../../ui/dom.js";
import { named, t, text, worded } from "../../ui/i18n.js";
import { messageText } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { countField } from "./fields.js";
import { boxAround } from "./picture.js";
import { outline } from "./reading-overlay.js";
import { save } from "./state.js";

/** @import { Message, Rules } from "../../backend/wire.js" */
/** @import { Draft } from "../../editor/draft.js" */
/** @import { Picture, Point, Placement } from "./picture.js" */
/** @import { Region } from "./requests.js" */

/**
 * @typedef {object} Framing
 * @property {Picture} picture
 * @property {{left: number, top: number, right: number, bottom: number}} edges of the box, as shares of the picture
 * @property {Message | null} problem why no board was found
 * @property {Rules} [rules] those of an earlier reading, which carry over
 */

const KEY_STEP = 0.01;
const SMALLEST = 0.03;

/** @param {number} share */
const within = (share) => Math.max(0, Math.min(share, 1));

/**
 * @param {Placement} placement
 * @param {Draft} draft
 * @returns {Framing}
 */
export function framingAround({ picture, homography }, draft) {
  const { rows, cols } = sizeOf(draft);
  const [x, y, width, height] = boxAround(outline(homography, rows, cols, 0.25));
  const [left, right] = [x / picture.width, (x + width) / picture.width];
  const [top, bottom] = [y / picture.height, (y + height) / picture.height];
  return { picture, edges: { left, top, right, bottom }, problem: null, rules: draft.rules };
}

/**
 * @param {Framing} framing
 * @param {{onRead: (region: Region) => void, onCancel: () => void}} actions
 */
export function regionScreen(framing, { onRead, onCancel }) {
  const { picture, problem, edges: first } = framing;
  let corners = [[first.left, first.top].map(within), [first.right, first.bottom].map(within)];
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

  function settle() {
    save({ framing: { ...framing, edges: edges() } });
    draw();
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
    settle();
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
    settle();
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
    { class: "editor-layout" },
    h("div", { class: "board-area" }, frame),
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
