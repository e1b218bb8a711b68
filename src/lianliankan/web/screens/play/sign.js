/** The line under the dock: the sign that shows the verdict, and whether the game counts as assisted. */

import { byId, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/redraw.js";
import { settings } from "../../ui/settings.js";

/** @import { Game } from "../../backend/wire.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Session } from "./session.js" */
/** @import { Known } from "./verdict.js" */

let revealedGame = "";

/** @param {Game} game */
const isWanted = (game) => settings.winnable_sign && game.status === "playing";

/**
 * Seeing the sign marks a game, so outside the mode for which it was turned on it is covered until the player asks.
 * @param {Game} game
 */
export const signShows = (game) =>
  isWanted(game) && (game.mode === settings.sign_mode || game.id === revealedGame || game.assists.length > 0);

/** @param {Session} session */
export function revealSign(session) {
  revealedGame = session.game.id;
  session.repaint();
}

/**
 * @param {Game} game
 * @param {Known} known
 * @param {Commands} commands
 */
export function drawSign(game, { verdict, reason }, commands) {
  const lost = verdict === "unsolvable" && game.status === "playing";
  const shown = (lost || signShows(game)) && verdict;
  const canGoBack = lost && reason?.cause !== "odd" && commands.allows("rewind");
  const offer = canGoBack ? "rewind" : !shown && isWanted(game) && "reveal";
  const note = game.assists.length > 0 ? "assisted.now" : "assisted.warning";
  byId("footnote").classList.toggle("signed", settings.winnable_sign);
  redraw(byId("footnote"), [shown, offer, note], () => [
    shown && h("span", { class: `sign ${shown}`, id: "sign" }, t(`sign.${shown}`)),
    offer ? commands.button(offer, "") : h("span", { class: "assist-note" }, t(note)),
  ]);
}
