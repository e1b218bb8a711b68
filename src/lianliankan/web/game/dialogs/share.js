import { api, errorText } from "../../kit/api.js";
import { button, choice, openDialog } from "../../kit/controls.js";
import { download, h } from "../../kit/dom.js";
import { t, text } from "../../kit/i18n.js";

/** @import { Table } from "../table.js" */

/**
 * @param {string} key
 * @param {HTMLElement} status
 */
function copyable(key, status) {
  const input = h("input", { class: "input", readonly: true, "aria-label": t(key) });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.select();
    // Pages on plain HTTP, as on a phone, have only the old way to the clipboard.
    const copied = await (navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    status.textContent = t(copied ? "share.copied" : "share.copy_yourself");
  }
  const row = h("div", { class: "copyable" }, input, button("share.copy", copy, { icon: "copy" }));
  return { input, field: h("fieldset", { class: "field" }, h("legend", {}, text(key)), row) };
}

/** @param {Table} table */
export function openShare({ session: { game } }) {
  const status = h("p", { class: "muted", role: "status" });
  const link = copyable("share.link", status);
  const code = copyable("share.code", status);

  /** @param {"start" | "now"} position */
  async function load(position) {
    status.textContent = "";
    try {
      const answer = await api("GET", `/games/${game.id}/board?position=${position}`);
      link.input.value = answer.link;
      code.input.value = answer.code;
      return answer.text;
    } catch (error) {
      status.textContent = errorText(error);
    }
  }
  let file = load("start");
  async function save() {
    const board = await file;
    if (board) download(`lianliankan-${game.date ?? `${game.rows}x${game.cols}`}.txt`, board);
  }

  const underWay = game.moves_played > 0 && game.tiles.length > 0;
  /** @type {["start" | "now", Node][]} */
  const positions = [
    ["start", text("share.start")],
    ["now", text("share.now")],
  ];
  openDialog("share", [
    h("p", { class: "muted" }, text("share.note")),
    underWay &&
      choice("share.position", positions, "start", (position) => {
        file = load(position);
      }),
    link.field,
    code.field,
    h("div", { class: "row" }, button("share.save", save, { icon: "download" }), status),
  ]);
}
