import { button, choice, openDialog } from "../../../ui/controls.js";
import { address, download, h } from "../../../ui/dom.js";
import { t, text } from "../../../ui/i18n.js";
import { Latest } from "../../../ui/latest.js";
import { errorText } from "../../../ui/messages.js";
import { getBoard } from "../requests.js";

/** @import { Session } from "../session.js" */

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

/** @param {Session} session */
export function openShare(session) {
  const { game } = session;
  const status = h("p", { class: "muted", role: "status" });
  const [link, code] = ["share.link", "share.code"].map((key) => copyable(key, status));
  let file = "";
  const name = `lianliankan-${game.date ?? `${game.rows}x${game.cols}`}.txt`;
  const save = button("share.save", () => download(name, file), { icon: "download" });
  // The phone's share sheet. Closing it unused rejects too.
  const sheet = () =>
    navigator.share({ title: t("name"), text: t("share.invitation"), url: link.input.value }).catch(() => {});
  const send = button("share.send", sheet, { icon: "share", primary: true });
  const loading = new Latest();

  /** @param {{code: string, text: string}} [board] with none, there is nothing to take away */
  function offer(board) {
    file = board?.text ?? "";
    code.input.value = board?.code ?? "";
    link.input.value = board ? address(`#board=${board.code}`) : "";
    link.field.disabled = code.field.disabled = save.disabled = send.disabled = !board;
    status.textContent = "";
  }

  /** @param {"start" | "now"} position */
  async function load(position) {
    offer();
    try {
      offer(await loading.ask(() => session.enqueue(() => getBoard(game.id, position))));
    } catch (error) {
      status.textContent = errorText(error);
    }
  }

  const positions = choice("share.position", /** @type {const} */ (["start", "now"]), {
    label: (position) => [text(`share.${position}`)],
    chosen: "start",
    onchange: load,
  });
  openDialog("share", [
    h("p", { class: "muted" }, text("share.note")),
    game.steps_played > 0 && game.tiles.length > 0 && positions,
    "share" in navigator && send,
    link.field,
    code.field,
    h("div", { class: "row" }, save, status),
  ]);
  load("start");
}
