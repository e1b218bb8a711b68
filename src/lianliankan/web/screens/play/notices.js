/** Notices above the board. Each stays until it is closed or the board goes, so that no tile moves under a hand. */

import { condition } from "../../backend/index.js";
import { day, isWon, today } from "../../table/words.js";
import { button, iconButton } from "../../ui/controls.js";
import { address, byId, h } from "../../ui/dom.js";
import { t, text, worded } from "../../ui/i18n.js";
import { noteItems } from "../../ui/messages.js";

/** @import { Game, Notice } from "../../backend/wire.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {"alert" | "status"} role an alert is about the player's data, and a status about the board on the table
 * @param {Element[]} content
 */
function post(role, ...content) {
  const close = iconButton("close", "close", () => close.parentElement?.remove());
  const notice = h("div", { class: "notice", role }, ...content, close);
  byId("briefing").before(notice);
  return notice;
}

/** @param {Notice[]} notices what became of damaged data */
export function showStorageNotices(notices) {
  const paths = new Map(notices.map(({ code, path }) => [code, path]));
  const messages = [...paths].map(([code, path]) => h("p", {}, text(`notice.${code}`, { path })));
  if (messages.length > 0) post("alert", h("div", {}, ...messages));
}

/**
 * Say what a player could not know of a board that has just been put on the table.
 * @param {Session} session
 */
export function watchNotices(session) {
  let postedOn = today();
  /** @type {Element | undefined} */
  let updateOffer;
  session.onUpdate(({ game, event }) => {
    // On a phone a notice covers the clock, and so makes way once play is on.
    if (event?.type === "moved")
      for (const notice of document.querySelectorAll(".notice")) notice.classList.add("passed");
    // A tab that was left open meets a new day when the player comes back to it.
    const anew = event?.type === "opened" || event?.type === "restarted" || (!event && postedOn !== today());
    // Posted again, it would lose a press that is half made.
    if (updateOffer?.isConnected && isWon(game) && !anew && !session.dealing) return;
    if (anew || session.dealing || isWon(game)) {
      for (const notice of document.querySelectorAll(".notice[role=status]")) notice.remove();
    }
    // A new version is offered only between games.
    if (condition.update && !condition.unsaved && !session.dealing && (anew || isWon(game)) && !game.progress)
      updateOffer = post("status", h("p", {}, text("notice.update")), button("notice.update.now", condition.update));
    if (!anew || session.dealing || isWon(game)) return;
    postedOn = today();
    if (game.date) postDailyNotice(game.date, session);
    else if (game.own_board) postImportNotice(game, () => session.command("restart"));
  });
}

/**
 * @param {string} date
 * @param {Session} session
 */
function postDailyNotice(date, session) {
  /** @type {(key: string, of: string, action: string, run: () => void) => void} */
  const offer = (key, of, action, run) =>
    post(
      "status",
      h(
        "p",
        {},
        worded(() => t(key, { day: day(of) })),
      ),
      button(action, run),
    );
  const left = session.dailies.find((other) => other.date === today(-1) && other.progress);
  if (date !== today())
    offer("notice.other_day", date, "daily.start", () => session.start({ mode: "daily", date: today() }));
  else if (left) offer("notice.unfinished", today(-1), "notice.finish", () => session.resume(left.id));
}

/**
 * @param {Game} game
 * @param {() => void} restart
 */
function postImportNotice(game, restart) {
  if (location.hash === "#from=solve") {
    history.replaceState(null, "", location.pathname);
    const back = button("notice.to_solve", () => location.assign(address("solve/")));
    post("status", h("p", {}, text("notice.from_solve")), back);
  }
  if (game.steps_played > 0)
    return post("status", h("p", {}, text("notice.begun")), button("notice.start_over", restart));
  const notes = noteItems(game.notes);
  if (notes.length > 0)
    post("status", h("div", {}, h("b", {}, text("notice.notes")), h("ul", { tabindex: 0 }, ...notes)));
}
