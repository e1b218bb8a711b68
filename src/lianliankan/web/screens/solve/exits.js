/** The two ways to take a board away: play it here, or save it as a file. */

import { button } from "../../ui/controls.js";
import { address, download, h } from "../../ui/dom.js";
import { Latest } from "../../ui/latest.js";
import { toastError } from "../../ui/messages.js";
import { boardFile, startGame } from "./requests.js";

/** @import { Draft } from "../../editor/draft.js" */

/** @param {() => Draft} currentDraft */
export function exits(currentDraft) {
  const exit = new Latest();
  const play = () =>
    exit
      .ask(() => startGame(currentDraft()))
      .then(({ custom }) => location.assign(address(`#board=${custom?.code}&from=solve`)), toastError);
  const save = () => exit.ask(() => boardFile(currentDraft())).then((text) => download("board.txt", text), toastError);
  return h(
    "div",
    { class: "pair" },
    button("solve.play", play, { icon: "link" }),
    button("solve.save", save, { icon: "download" }),
  );
}
