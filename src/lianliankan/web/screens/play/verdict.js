/** Whether the position can still be won, as far as the player has asked to know. */

import { t } from "../../ui/i18n.js";
import { toastError } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { getVerdict } from "./requests.js";
import { signShows } from "./sign.js";

/** @import { Outlook } from "../../backend/wire.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{verdict: Outlook["verdict"] | "checking", reason?: Outlook["reason"]}} Known */

/** The last verdict stands this long after a move, so that the sign does not flicker. */
const QUIET_MS = 400;

export class VerdictWatch {
  /** @type {Known} */
  known = { verdict: "checking" };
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
        const forget = () => this.#learn({ verdict: "checking" });
        if (event?.type !== "moved") forget();
        else if (!this.#lost) this.#timer = setTimeout(forget, QUIET_MS);
      }
      if (event?.type === "hint") this.#learn({ verdict: event.verdict });
      if (game.status === "stuck" || signShows(game)) this.#ask();
    });
  }

  /** No move brings a lost game back. */
  get #lost() {
    return this.known.verdict === "unsolvable";
  }

  async #ask() {
    const session = this.#session;
    const { game, positionId } = session;
    if (this.#asked === positionId) return;
    this.#asked = positionId;
    const isPresent = () => session.positionId === positionId;
    const isNoted =
      game.status === "stuck" ||
      game.assists.includes("sign") ||
      (await session.enqueue(() => isPresent() && session.send("sign")));
    const answer = isNoted ? await getVerdict(game.id).catch(toastError) : undefined;
    if (!isPresent()) return;
    const known = answer?.revision === game.revision ? answer : { verdict: /** @type {const} */ ("unknown") };
    if (known.verdict === "unknown" && this.#lost) return;
    if (known.verdict === "unsolvable" && !this.#lost && game.status === "playing") announce(t("sign.unsolvable"));
    this.#learn(known);
  }

  /** @param {Known} known */
  #learn(known) {
    clearTimeout(this.#timer);
    this.known = known;
    this.#onChange();
  }
}
