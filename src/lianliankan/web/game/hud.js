/** What stands around the board: its caption, the figures, the time bar, and the line about fairness. */

import { byId, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { announce } from "../kit/notify.js";
import { settings } from "../kit/settings.js";
import { shiftIcon } from "../kit/shifts.js";
import { redraw } from "./redraw.js";
import { sounds } from "./sounds.js";
import { count, duration, gameTitle, seenShift } from "./words.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Table } from "./table.js" */

const HURRY_SECONDS = 20;
const COUNTDOWN_SECONDS = 5;
let lastSecondsLeft = 0;

/**
 * @param {string} key
 * @param {Child[]} value
 */
export const stat = (key, ...value) => h("div", { "data-stat": key }, h("dt", {}, t(key)), h("dd", {}, ...value));

/** @param {Table} table */
export function drawHud(table) {
  drawCaption(table);
  drawFigures(table);
  drawFootnote(table);
  drawSun(table);
}

/** @param {Table} table */
function drawSun({ session: { game, dealing } }) {
  const cleared = dealing ? 0 : 1 - game.tiles.length / game.total_tiles;
  byId("scenery").style.setProperty("--cleared", cleared.toFixed(2));
}

/** @param {Table} table */
function drawCaption({ session: { game }, view }) {
  const shift = seenShift(game.rules.shift, view.layout);
  const title = gameTitle(game);
  const details = [
    t(`shift.${shift}`),
    game.difficulty && t(`difficulty.${game.difficulty}`),
    !game.rules.ring && t("caption.no_ring"),
    game.rules.turns < 2 && t("caption.turns", { turns: game.rules.turns }),
    view.layout.turned && t("caption.turned"),
  ].filter(Boolean);
  redraw(byId("caption"), [shift, title, details], () => [
    h("span", { title: t(`shift.${shift}.note`) }, shiftIcon(shift)),
    h("div", {}, h("h1", {}, title), h("p", {}, details.join(" · "))),
  ]);
}

/**
 * The part that changes with time.
 * @param {Table} table
 */
export function drawFigures({ session: { game }, clock }) {
  const { elapsed, left, combo } = clock.read();
  const secondsLeft = Math.ceil((left ?? 0) / 1000);
  const time = duration(left === null ? elapsed : secondsLeft * 1000);
  const multiplier = game.status === "playing" && combo > 0 && game.combo > 1 ? game.combo : 0;
  const pairs = Math.floor(game.tiles.length / 2);
  const { classic } = game;
  redraw(byId("stats"), [time, pairs, game.open_moves, game.score, multiplier, classic?.lives], () =>
    classic
      ? [
          stat("stat.lives", icon("heart"), `${classic.lives}`),
          stat("stat.left", time),
          stat("stat.score", multiplier > 0 && h("span", { class: "combo" }, `×${multiplier}`), count(game.score)),
        ]
      : [stat("stat.open", `${game.open_moves}`), stat("stat.pairs", `${pairs}`), stat("stat.time", time)],
  );

  const bar = byId("time-bar");
  bar.hidden = left === null;
  if (left === null) return;
  const share = left / (game.clock.limit_ms ?? left);
  bar.style.setProperty("--share", share.toFixed(4));
  bar.classList.toggle("hurry", secondsLeft <= HURRY_SECONDS);
  Object.assign(bar, { ariaValueNow: `${Math.round(100 * share)}`, ariaValueText: time });
  if (clock.running && secondsLeft < lastSecondsLeft) {
    if (secondsLeft === HURRY_SECONDS) announce(t("said.hurry", { seconds: secondsLeft }));
    if (secondsLeft <= COUNTDOWN_SECONDS) sounds.hurry();
  }
  lastSecondsLeft = secondsLeft;
}

/** @param {Table} table */
function drawFootnote({ session, forecast }) {
  const { game } = session;
  const lost = forecast.verdict === "unsolvable";
  const sign = game.status === "playing" && (settings.winnable_sign || lost) && forecast.verdict;
  const assisted = game.assists.length > 0;
  const canGoBack = lost && forecast.reason?.cause !== "odd" && game.can.includes("rewind");
  redraw(byId("footnote"), [sign, assisted, canGoBack], () => [
    sign && h("span", { class: `sign ${sign}`, id: "sign" }, t(`sign.${sign}`)),
    sign && canGoBack
      ? h("button", { type: "button", class: "assists", onclick: () => session.command("rewind") }, t("rewind"))
      : h("span", { class: "assist-note" }, t(assisted ? "assisted.now" : "assisted.warning")),
  ]);
}
