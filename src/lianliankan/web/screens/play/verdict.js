/** Asks Python for what the screen is about to show: whether the position can be won, and how a finished game ranks. */

import { t } from "../../ui/i18n.js";
import { toastError } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { isOver } from "./early.js";
import { getRecords, getVerdict } from "./requests.js";
import { record } from "./showing.js";
import { positionId, signShows, state, update } from "./state.js";
import { inTurn } from "./turns.js";

/** @import { Change } from "./showing.js" */
/** @import { Verdict } from "./state.js" */

/** The last verdict stands this long after a move, so that the sign does not flicker. */
const QUIET_MS = 400;

let asked = { verdict: false, records: false };
let timer = 0;

/** No move brings a lost game back. */
const isLost = () => state.verdict.verdict === "unsolvable";

/** @param {Verdict} verdict */
function learn(verdict) {
  clearTimeout(timer);
  update({ verdict });
}

/** @param {Change} change */
export function followVerdict({ event, moved }) {
  if (moved) {
    asked = { verdict: false, records: false };
    clearTimeout(timer);
    if (event?.type !== "paired") learn({ verdict: "checking" });
    else if (!isLost()) timer = setTimeout(learn, QUIET_MS, { verdict: "checking" });
  }
  if (event?.type === "hint") learn({ verdict: event.verdict });
}

export function askForWhatIsShown() {
  const { game, isConfirmed } = state;
  if (!asked.verdict && (game.status === "stuck" || signShows())) {
    asked.verdict = true;
    inTurn(() => void askForVerdict());
  }
  if (!asked.records && isOver(game) && isConfirmed && !game.journey) {
    asked.records = true;
    const position = positionId();
    getRecords().then((records) => positionId() === position && update({ records }), toastError);
  }
}

async function askForVerdict() {
  const [{ game }, position] = [state, positionId()];
  if (signShows() && !game.assists.includes("sign")) record({ type: "sign" });
  const answer = await getVerdict(game.id).catch((error) => void (positionId() === position && toastError(error)));
  if (positionId() !== position) return;
  const known = answer?.revision === game.revision ? answer : { verdict: /** @type {const} */ ("unknown") };
  if (known.verdict === "unknown" && isLost()) return;
  if (known.verdict === "unsolvable" && !isLost() && game.status === "playing") announce(t("sign.unsolvable"));
  learn(known);
}
