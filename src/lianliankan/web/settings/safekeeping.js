/** Where the saves are in a browser that will not promise to keep them: what the player can do about it. */

import { STARTS_LATE } from "../backend/index.js";
import { button, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { text } from "../ui/i18n.js";
import { browserMemory } from "../ui/memory.js";
import { backupField } from "./backup.js";

/** Some browsers put the request to the player, who by then has something to lose. */
const WINS_BEFORE_ASKING = 3;
const WINS = "wins";
const TOLD = "told_of_eviction";

/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} */
let installOffer;
addEventListener("beforeinstallprompt", (event) => {
  installOffer = event;
});

/** @returns {Promise<boolean>} whether the player is now to be told that the saves may be erased */
export async function countWin() {
  if (!STARTS_LATE) return false;
  const wins = Number(browserMemory.get(WINS) ?? 0) + 1;
  browserMemory.set(WINS, `${wins}`);
  if (wins < WINS_BEFORE_ASKING || browserMemory.get(TOLD)) return false;
  return !(await navigator.storage?.persist?.().catch(() => false));
}

export const noteTold = () => browserMemory.set(TOLD, "yes");

function installing() {
  if (matchMedia("(display-mode: standalone)").matches) return undefined;
  const isApple = "standalone" in navigator && navigator.maxTouchPoints > 0;
  const note = h("p", { class: "muted" }, text(isApple ? "keep.install.ios" : "keep.install.how"));
  const install = button("keep.install.now", () => {
    // An offer serves once.
    installOffer?.prompt?.().then(() => navigator.storage.persist(), console.warn);
    installOffer = undefined;
    install.replaceWith(note);
  });
  const how = installOffer ? h("div", { class: "row" }, install) : note;
  return h("fieldset", { class: "field" }, h("legend", {}, text("keep.install")), how);
}

export const openSafekeeping = () => openDialog("keep", [h("p", {}, text("keep.why")), backupField(), installing()]);
