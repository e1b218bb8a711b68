/** What stands around the board: its caption, the figures and the time bar. */

import { drawTimeBar, stat } from "../../table/figures.js";
import { dotted, duration, gameTitle, seenShift, traits } from "../../table/words.js";
import { byId, h } from "../../ui/dom.js";
import { count, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { shiftIcon } from "../../ui/shifts.js";
import { againstPar } from "./journey/cleared.js";
import { starRow } from "./journey/stars.js";

/** @import { Game, JourneyDetails } from "../../backend/wire.js" */
/** @import { Layout } from "../../board/layout.js" */
/** @import { Clock } from "./clock.js" */

/**
 * @param {Game} game
 * @param {boolean} dealing
 * @param {Layout} layout
 */
export function drawHud(game, dealing, layout) {
  const cleared = dealing ? 0 : 1 - game.tiles.length / game.total_tiles;
  const scenery = byId("scenery");
  scenery.style.setProperty("--cleared", cleared.toFixed(2));
  if (scenery.dataset.backdrop !== game.journey?.chapter) {
    if (game.journey) scenery.dataset.backdrop = game.journey.chapter;
    else delete scenery.dataset.backdrop;
  }

  const shift = seenShift(game.rules.shift, layout);
  const title = gameTitle(game);
  const details = dotted([
    game.journey && t(`chapter.${game.journey.chapter}`),
    ...traits({ ...game.rules, shift: game.journey && shift === "none" ? null : shift, difficulty: game.difficulty }),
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
  const { classic, journey } = game;
  byId("time-bar").hidden = left === null;
  if (left !== null) drawTimeBar(left, game.clock.limit_ms ?? left, clock.running);

  if (journey) return drawJourneyFigures(journey, elapsed);
  redraw(byId("stats"), [time, pairs, game.open_moves, game.score, multiplier, classic?.lives], () =>
    classic
      ? [
          stat("stat.lives", icon("heart"), `${classic.lives}`),
          stat("stat.left", time),
          stat("stat.score", multiplier > 0 && h("span", { class: "combo" }, `×${multiplier}`), count(game.score)),
        ]
      : [stat("stat.open", `${game.open_moves}`), stat("stat.pairs", `${pairs}`), stat("stat.time", time)],
  );
}

/**
 * @param {JourneyDetails} journey
 * @param {number} elapsed
 */
function drawJourneyFigures(journey, elapsed) {
  const { spent, par } = againstPar(journey, elapsed);
  redraw(byId("stats"), [journey.stars, spent, par], () => [
    stat("stat.stars", starRow(journey.stars)),
    h("div", { "data-stat": "par" }, h("dt", {}, par), h("dd", {}, spent)),
  ]);
}
