/** The dialog that turns a win into a link. */

import { openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { text } from "../ui/i18n.js";
import { Latest } from "../ui/latest.js";
import { errorText } from "../ui/messages.js";
import { copyable, publicAddress, reachNote, sendButton } from "../ui/sharing.js";
import { nameField, ownName } from "./name-field.js";

/**
 * @param {(name: string) => Promise<string>} write gives the challenge's text
 * @param {string} [page] the game's address, as a friend can reach it
 */
export function openChallenge(write, page = publicAddress()) {
  const status = h("p", { class: "muted", role: "status" });
  const link = copyable("share.link", status);
  const send = sendButton("challenge.invitation", link.input);
  const writing = new Latest();

  /** @param {string} name */
  async function load(name) {
    link.field.disabled = send.disabled = true;
    try {
      link.input.value = new URL(`#challenge=${await writing.ask(() => write(name))}`, page).href;
    } catch (error) {
      status.textContent = errorText(error);
      return false;
    }
    link.field.disabled = send.disabled = false;
    status.textContent = "";
    return true;
  }

  const note = h("p", { class: "muted" }, text("challenge.note"));
  openDialog("challenge", [note, nameField(load).field, reachNote(page), send, link.field, status]);
  load(ownName());
}
