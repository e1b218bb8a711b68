/** The cards that stand in for play: dealing, pause, a win, a loss. And the strip for when no move is left. */

import { faceName } from "../../board/faces.js";
import { stat } from "../../table/figures.js";
import { dotted, duration, seenShift, today } from "../../table/words.js";
import { asset, byId, fill, h } from "../../ui/dom.js";
import { count, list, t, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { toastError } from "../../ui/messages.js";
import { redraw } from "../../ui/redraw.js";
import { shiftIcon } from "../../ui/shifts.js";
import { clearedCard } from "./journey/cleared.js";
import { getRecords } from "./requests.js";

/** @import { Game, Outlook, Score } from "../../backend/wire.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Layout } from "../../board/layout.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Commands } from "./commands.js" */

/**
 * @typedef {{game: Game, positionId: string, faces: Faces, layout: Layout, commands: Commands,
 *   reason?: Outlook["reason"]}} Facts
 */

/**
 * @param {Game["status"] | "dealing" | "paused" | "waiting"} moment
 * @param {Facts} facts
 * @returns {boolean} whether the focus was on something that has now gone
 */
export function drawCurtain(moment, facts) {
  const [curtain, plight] = [byId("curtain"), byId("plight")];
  const hadFocus = curtain.contains(document.activeElement) || plight.contains(document.activeElement);
  curtain.hidden = !(moment in CARDS);
  const changed = redraw(curtain, [moment, !curtain.hidden && facts.positionId], () => [CARDS[moment]?.(facts)]);

  plight.hidden = moment !== "stuck";
  const ways = !plight.hidden && waysOut(facts);
  const stuckAnew = redraw(plight, [ways && facts.positionId, ways], () => (ways ? noMoveLeft(ways, facts) : []));
  if (ways) byId("plight-reason").textContent = whyStuck(facts);

  // The heading takes the focus, not a button: one more Enter from a fast player must not choose for them.
  const heading = curtain.querySelector("h2") ?? plight.querySelector("h2");
  if (changed || stuckAnew) heading?.focus();
  return hadFocus && !heading;
}

/**
 * @param {string} seal a picture in seals/
 * @param {string} title
 * @param {Child[]} content
 */
function card(seal, title, ...content) {
  const stamp = h("img", { class: "stamp", src: asset(`table/seals/${seal}.svg`), alt: "" });
  return h("section", { class: "card moment" }, stamp, h("h2", { tabindex: -1 }, title), ...content);
}

/** @param {Child[]} buttons */
const actions = (...buttons) => h("div", { class: "row" }, ...buttons);

/** @param {Child[]} stats */
const figures = (...stats) => h("dl", { class: "stats" }, ...stats);

const PRIMARY = "button primary";

/** @type {Record<string, (facts: Facts) => HTMLElement>} */
const CARDS = {
  dealing: () => h("p", { class: "dealing", role: "status" }, h("i"), h("i"), h("i"), text("dealing")),

  waiting: () => h("p", { class: "waiting" }, icon("pause"), text("waiting")),

  paused: ({ commands }) =>
    card(
      "rest",
      t("paused"),
      h("p", { class: "muted" }, text("paused.note")),
      actions(commands.button("resume", PRIMARY)),
    ),

  level_won({ game: { score, clock, classic, allows }, layout, commands }) {
    const level = classic?.level ?? 0;
    return card(
      "win",
      t("level_won", { level }),
      figures(stat("stat.score", count(score)), stat("stat.left", duration((clock.left_ms ?? 0) + 999))),
      levelPreview(level + 1, seenShift(classic?.next_shift ?? "none", layout)),
      actions(commands.button("next_level", PRIMARY), allows.challenge && commands.button("challenge")),
    );
  },

  won: ({ game, commands }) =>
    game.journey
      ? clearedCard(game, game.journey, commands)
      : card(
          "win",
          t(game.classic ? "won.classic" : "won"),
          figures(
            !game.classic && stat("stat.time", duration(game.clock.elapsed_ms)),
            stat("stat.score", count(game.score)),
          ),
          standing(game),
          actions(
            game.date && game.date !== today()
              ? commands.button("mode.daily", PRIMARY, "daily.start")
              : commands.button(game.allows.again ? "again" : "new_game", PRIMARY),
            game.allows.challenge && commands.button("challenge"),
            commands.button("share", "button", "share.short"),
            commands.button("records"),
          ),
        ),

  time_up: ({ game, commands }) =>
    card(
      "time",
      t("time_up"),
      h("p", { class: "muted" }, t("time_up.note", { lives: game.classic?.lives ?? 0 })),
      actions(commands.button("restart", PRIMARY, "question.restart.yes"), commands.button("solution")),
    ),

  over: ({ game, commands }) =>
    card(
      "end",
      t("over"),
      figures(stat("stat.level", `${game.classic?.level}`), stat("stat.score", count(game.score))),
      standing(game),
      actions(commands.button("again", PRIMARY), commands.button("solution")),
    ),
};

/**
 * @param {number} level
 * @param {string} shift
 */
export function levelPreview(level, shift) {
  const title = h("b", {}, `${t("level.short", { level })} · ${t(`shift.${shift}`)}`);
  return h("div", { class: "level-preview" }, shiftIcon(shift), h("p", {}, title, t(`shift.${shift}.note`)));
}

/**
 * A line on how a finished game compares. It fills when the records arrive.
 * @param {Game} game
 */
function standing(game) {
  const line = h("p", { class: "standing" });
  getRecords().then(({ tables, streak }) => {
    // A game may stand in its table more than once.
    /** @param {Score} score */
    const isThis = (score) =>
      score.game_id === game.id &&
      score.score === game.score &&
      (game.classic || score.elapsed_ms === game.clock.elapsed_ms);
    const place = Math.max(0, ...tables.map(({ scores }) => scores.findIndex(isThis) + 1));
    const assisted = game.assists.length > 0;
    const rank = game.best ? t("standing.best") : place > 1 && t("standing.place", { place });
    const days = game.date && streak.current > 0 && t("streak", { days: streak.current });
    const remarks = dotted([days, assisted ? t("assisted") : rank, game.replay && t("replay")]);
    fill(line, !assisted && (days || rank) && icon("trophy"), remarks);
  }, toastError);
  return line;
}

/**
 * No earlier position and no shuffle gives an odd tile its partner.
 * @param {Facts} facts
 */
const waysOut = ({ game, reason }) => (reason?.cause === "odd" ? ["new_game"] : game.allows.ways_out);

/**
 * @param {string[]} ways
 * @param {Facts} facts
 */
const noMoveLeft = (ways, { commands }) => [
  h("div", {}, h("h2", { id: "plight-title", tabindex: -1 }, text("stuck")), h("p", { id: "plight-reason" })),
  actions(
    ...ways.map((name, index) =>
      commands.button(name, index ? "button" : PRIMARY, name === "rewind" ? "rewind.short" : name),
    ),
  ),
];

/** @param {Facts} facts */
function whyStuck({ game, reason, faces, commands }) {
  if (game.journey) return t("stuck.journey");
  if (reason?.cause !== "odd") return t(commands.allows("rewind") ? "stuck.note" : "stuck.start");
  const names = reason.kinds.map((kind) => faceName(kind, faces.get(kind)));
  return t("stuck.odd", { kinds: list(names, 4) });
}
