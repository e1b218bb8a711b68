import { button, choice, openDialog } from "../../../ui/controls.js";
import { address, download, h } from "../../../ui/dom.js";
import { text } from "../../../ui/i18n.js";
import { Latest } from "../../../ui/latest.js";
import { errorText } from "../../../ui/messages.js";
import { copyable, sendButton } from "../../../ui/sharing.js";
import { getBoard } from "../requests.js";

/** @param {import("../../../backend/wire.js").Game} game */
export function openShare(game) {
  const status = h("p", { class: "muted", role: "status" });
  const [link, code] = ["share.link", "share.code"].map((key) => copyable(key, status));
  let file = "";
  const name = `lianliankan-${game.date ?? `${game.rows}x${game.cols}`}.txt`;
  const save = button("share.save", () => download(name, file), { icon: "download" });
  const send = sendButton("share.invitation", link.input);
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
      offer(await loading.ask(() => getBoard(game.id, position)));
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
    send,
    link.field,
    code.field,
    h("div", { class: "row" }, save, status),
  ]);
  load("start");
}
