/** Whether the position can still be won, as far as the player has asked to know. */

import { api, errorText } from "../kit/api.js";
import { t } from "../kit/i18n.js";
import { announce, toast } from "../kit/notify.js";
import { settings } from "../kit/settings.js";

/** @import { Session } from "./session.js" */
/** @import { Outlook, Verdict } from "./types.js" */

/** The sign keeps its last word this long, so that it does not flicker with every move. */
const QUIET_MS = 400;

export class Forecast {
  /** @type {Verdict | "checking"} */
  verdict = "checking";
  /** @type {Outlook["reason"]} */
  reason = null;
  #asked = "";
  #timer = 0;
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    session.onUpdate(({ game, event, moved }) => {
      if (moved) {
        this.#asked = "";
        clearTimeout(this.#timer);
        // No move brings a lost game back.
        const stillLost = event?.type === "moved" && this.verdict === "unsolvable";
        if (event?.type !== "moved") this.#learn("checking");
        else if (!stillLost) this.#timer = setTimeout(() => this.#learn("checking"), QUIET_MS);
      }
      if (event?.type === "hint") this.#learn(event.verdict);
      if (game.status === "stuck" || (game.status === "playing" && settings.winnable_sign)) this.#ask();
    });
  }

  async #ask() {
    const { game, position } = this.#session;
    if (this.#asked === position) return;
    this.#asked = position;
    if (game.status === "playing" && !game.assists.includes("sign")) await this.#session.command("sign");
    /** @type {Outlook | undefined} */
    const outlook = await api("GET", `/games/${game.id}/outlook`).catch((error) => toast(errorText(error)));
    if (outlook?.revision !== game.revision || this.#session.position !== position) return;
    if (outlook.verdict === "unknown" && this.verdict === "unsolvable") return;
    const news = outlook.verdict === "unsolvable" && this.verdict !== "unsolvable" && game.status === "playing";
    if (news) announce(t("sign.unsolvable"));
    this.#learn(outlook.verdict, outlook.reason);
  }

  /**
   * @param {Verdict | "checking"} verdict
   * @param {Outlook["reason"]} [reason]
   */
  #learn(verdict, reason = null) {
    clearTimeout(this.#timer);
    this.verdict = verdict;
    this.reason = reason;
    this.#onChange();
  }
}
