/** What stands around the board: its caption, the figures and the time bar. */

import { sounds } from "../../table/sounds.js";
import { dotted, duration, gameTitle, seenShift, traits } from "../../table/words.js";
import { byId, h } from "../../ui/dom.js";
import { count, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { redraw } from "../../ui/redraw.js";
import { shiftIcon } from "../../ui/shifts.js";

/** @import { Game } from "../../backend/wire.js" */
/** @import { Layout } from "../../board/layout.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Clock } from "./clock.js" */

const HURRY_SECONDS = 20;
const COUNTDOWN_SECONDS = 5;
let lastSecondsLeft = 0;

/**
 * @param {string} key
 * @param {Child[]} value
 */
export const stat = (key, ...value) => h("div", { "data-stat": key }, h("dt", {}, t(key)), h("dd", {}, ...value));

/**
 * @param {Game} game
 * @param {boolean} dealing
 * @param {Layout} layout
 */
export function drawHud(game, dealing, layout) {
  const cleared = dealing ? 0 : 1 - game.tiles.length / game.total_tiles;
  byId("scenery").style.setProperty("--cleared", cleared.toFixed(2));

  const shift = seenShift(game.rules.shift, layout);
  const title = gameTitle(game);
  const details = dotted([
    ...traits({ ...game.rules, shift, difficulty: game.difficulty }),
    layout.turned && t("caption.turned"),
  ]);
  redraw(byId("caption"), [shift, title, details], () => [
    h("span", { title: t(`shift.${shift}.note`) }, shiftIcon(shift)),
    h("div", {}, h("h1", {}, title), h("p", {}, details)),
  ]);
}

/**
 * The part that changes with time.
 * @param {Game} game
 * @param {Clock} clock
 */
export function drawFigures(game, clock) {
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
