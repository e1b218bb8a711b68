/** The two ways to take a board away: play it here, or save it as a file. */

import { toServer } from "../editor/draft.js";
import { api, errorText, requestId } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { download, h } from "../kit/dom.js";
import { toast } from "../kit/notify.js";

/** @import { Draft } from "../editor/draft.js" */

/** @param {() => Draft} currentDraft */
export function exits(currentDraft) {
  /** @param {(text: string) => unknown} use */
  const withFile = (use) => async () => {
    try {
      await use((await api("POST", "/workbench/file", { board: toServer(currentDraft()) })).text);
    } catch (error) {
      toast(errorText(error));
    }
  };
  const play = withFile(async (text) => {
    await api("POST", "/games", { mode: "custom", text, request_id: requestId() });
    location.assign("/");
  });
  const save = withFile((text) => download("board.txt", text));
  return h(
    "div",
    { class: "pair" },
    button("solve.play", play, { icon: "link" }),
    button("solve.save", save, { icon: "download" }),
  );
}
