/** The cards that stand in for play: dealing, pause, a win, a loss. And the strip for when no move is left. */

import { faceName } from "../board/faces.js";
import { api } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { byId, fill, h, isUpright } from "../kit/dom.js";
import { t, text } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { shiftIcon } from "../kit/shifts.js";
import { commandButton } from "./buttons.js";
import { freePlayRequest } from "./dialogs/free-play.js";
import { stat } from "./hud.js";
import { redraw } from "./redraw.js";
import { count, duration, seenShift, today } from "./words.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Game, Records } from "./types.js" */

/** @param {Table} table */
export function drawCurtain(table) {
  const { game, dealing, position } = table.session;
  const outcome = table.settling || table.replay.showing ? "playing" : game.status;
  const card = dealing ? "dealing" : table.paused ? "paused" : outcome;

  const curtain = byId("curtain");
  curtain.hidden = !(card in CARDS);
  const hadFocus = curtain.contains(document.activeElement) || byId("plight").contains(document.activeElement);
  const changed = redraw(curtain, [card, !curtain.hidden && position], () => [CARDS[card]?.(table)]);

  const plight = byId("plight");
  plight.hidden = card !== "stuck";
  const ways = plight.hidden ? [] : waysOut(table);
  const stuckAnew = redraw(plight, [card, !plight.hidden && position, ways], () =>
    plight.hidden ? [] : noMoveLeft(table, ways),
  );
  if (!plight.hidden) byId("plight-reason").textContent = whyStuck(table);

  // The heading takes the focus, not a button: one more Enter from a fast player must not choose for them.
  const heading = curtain.querySelector("h2") ?? plight.querySelector("h2");
  if (heading && (changed || stuckAnew)) heading.focus();
  else if (!heading && hadFocus) table.view.focus();
}

/**
 * @param {string} seal a picture in seals/
 * @param {string} title
 * @param {Child[]} content
 */
function card(seal, title, ...content) {
  const stamp = h("img", { class: "stamp", src: `/game/seals/${seal}.svg`, alt: "" });
  return h("section", { class: "card moment" }, stamp, h("h2", { tabindex: -1 }, title), ...content);
}

/** @param {Child[]} buttons */
const actions = (...buttons) => h("div", { class: "row" }, ...buttons);

/** @param {Child[]} stats */
const figures = (...stats) => h("dl", { class: "stats" }, ...stats);

/** @type {Record<string, (table: Table) => HTMLElement>} */
const CARDS = {
  dealing: () => h("p", { class: "dealing", role: "status" }, h("i"), h("i"), h("i"), text("dealing")),

  paused: (table) =>
    card(
      "rest",
      t("paused"),
      h("p", { class: "muted" }, text("paused.note")),
      actions(button("resume", () => table.togglePause(), { primary: true, icon: "play" })),
    ),

  level_won(table) {
    const { score, clock, classic } = table.session.game;
    const level = classic?.level ?? 0;
    return card(
      "win",
      t("level_won", { level }),
      figures(stat("stat.score", count(score)), stat("stat.left", duration((clock.left_ms ?? 0) + 999))),
      levelPreview(level + 1, seenShift(classic?.next_shift ?? "none", table.view.layout)),
      actions(commandButton(table, "next_level", "button primary")),
    );
  },

  won(table) {
    const { game } = table.session;
    const time = stat("stat.time", duration(game.clock.elapsed_ms));
    const again = () => table.session.start(freePlayRequest(table.choices));
    return card(
      "win",
      t(game.classic ? "won.classic" : "won"),
      figures(!game.classic && time, stat("stat.score", count(game.score))),
      standing(game),
      actions(
        game.mode === "free"
          ? button("again", again, { primary: true, icon: "play" })
          : commandButton(table, "new_game", "button primary"),
        commandButton(table, "share", "button", "share.short"),
        commandButton(table, "records", "button"),
      ),
    );
  },

  time_up: (table) =>
    card(
      "time",
      t("time_up"),
      h("p", { class: "muted" }, t("time_up.note", { lives: table.session.game.classic?.lives ?? 0 })),
      actions(commandButton(table, "restart", "button primary", "retry"), commandButton(table, "solution", "button")),
    ),

  over(table) {
    const { game } = table.session;
    const again = () => table.session.start({ mode: "classic", upright: isUpright() });
    return card(
      "end",
      t("over"),
      figures(stat("stat.level", `${game.classic?.level}`), stat("stat.score", count(game.score))),
      standing(game),
      actions(button("again", again, { primary: true, icon: "play" }), commandButton(table, "solution", "button")),
    );
  },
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
  api("GET", `/records?date=${today()}`).then((/** @type {Records} */ { tables, streak }) => {
    const place = Math.max(0, ...tables.map(({ scores }) => scores.findIndex((s) => s.game_id === game.id) + 1));
    const remarks = [
      game.mode === "daily" && t("streak", { days: streak.current }),
      game.assists.length ? t("assisted") : place > 0 && t(place === 1 ? "standing.best" : "standing.place", { place }),
    ].filter(Boolean);
    fill(line, remarks.length > 0 && game.assists.length === 0 && icon("trophy"), remarks.join(" · "));
  }, reportError);
  return line;
}

/** @param {Table} table */
function waysOut({ forecast, session }) {
  const { classic, can } = session.game;
  // No earlier position and no shuffle gives an odd tile its partner.
  if (forecast.reason?.cause === "odd") return ["new_game"];
  const shuffle = can.includes("reshuffle") ? "reshuffle" : "rescue";
  return (classic ? [shuffle, "rewind"] : ["rewind", shuffle]).filter((name) => can.includes(name));
}

/**
 * @param {Table} table
 * @param {string[]} ways
 */
function noMoveLeft(table, ways) {
  return [
    h("div", {}, h("h2", { id: "plight-title", tabindex: -1 }, text("stuck")), h("p", { id: "plight-reason" })),
    actions(...ways.map((name, index) => commandButton(table, name, index ? "button" : "button primary"))),
  ];
}

/** @param {Table} table */
function whyStuck({ forecast: { reason }, session: { game, faces } }) {
  if (reason?.cause !== "odd") return t(game.can.includes("rewind") ? "stuck.note" : "stuck.start");
  const names = reason.kinds.slice(0, 4).map((kind) => faceName(kind, faces.get(kind)));
  return t("stuck.odd", { kinds: names.join(t("comma")) + (reason.kinds.length > names.length ? "…" : "") });
}
