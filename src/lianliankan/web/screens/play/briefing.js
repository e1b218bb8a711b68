/** A picture and a sentence above the board: a lesson, a chapter's idea, a riddle, or the rule for a newcomer. */

import { seenShift } from "../../table/words.js";
import { iconButton } from "../../ui/controls.js";
import { byId, h, svg } from "../../ui/dom.js";
import { named, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { shiftIcon } from "../../ui/shifts.js";

/** @import { Game } from "../../backend/wire.js" */
/** @import { Layout } from "../../board/layout.js" */
/** @import { Session } from "./session.js" */

/** On a grid of 3 × 2 cells: a path as x and y, and the other tiles. */
// biome-ignore format: one example a line
const EXAMPLES = {
  line: { path: [[0, 0], [2, 0]], others: [[0, 1], [1, 1], [2, 1]] },
  corner: { path: [[0, 1], [0, 0], [2, 0]], others: [[1, 1], [2, 1]] },
  corners: { path: [[0, 1], [0, 0], [2, 0], [2, 1]], others: [[1, 1]] },
  ring: { path: [[0, 0], [0, -0.7], [2, -0.7], [2, 0]], others: [[1, 0], [0, 1], [1, 1], [2, 1]] },
};
const CELL = 20;
const EXAMPLE_WIDTH = 76;

/** The board on which the rule stands. It stays for all of it, so that no tile moves under the player's hand. */
let ruledGame = "";

/** @param {(keyof typeof EXAMPLES)[]} names */
function picture(...names) {
  /** @type {(style: string) => (place: number[]) => SVGElement} */
  const tile =
    (style) =>
    ([x, y]) =>
      svg("rect", { class: style, x: x * CELL - 8.5, y: y * CELL - 8.5, width: 17, height: 17, rx: 4 });
  const examples = names.map((name, index) => {
    const { path, others } = EXAMPLES[name];
    const ends = [path[0], path[path.length - 1]];
    return svg(
      "g",
      { transform: `translate(${10 + index * EXAMPLE_WIDTH} 13)` },
      ...others.map(tile("other")),
      ...ends.map(tile("end")),
      svg("polyline", { points: path.map(([x, y]) => `${x * CELL},${y * CELL}`).join(" ") }),
      ...ends.map(([x, y]) => svg("circle", { cx: x * CELL, cy: y * CELL, r: 3.6 })),
    );
  });
  const viewBox = `0 -3 ${names.length * EXAMPLE_WIDTH - 16} 46`;
  const meaning = names.length > 1 ? { role: "img", ...named("rule.picture") } : { "aria-hidden": "true" };
  return svg("svg", { class: "examples", viewBox, ...meaning }, ...examples);
}

/** @type {(title: string, sentence: string) => HTMLElement} */
const words = (title, sentence) => h("p", {}, h("b", {}, title), sentence);

/**
 * @param {Game} game
 * @param {string} shift as it looks on the screen
 */
function content({ id, journey }, shift) {
  if (id === ruledGame) {
    const close = iconButton("close", "rule.close", () => {
      ruledGame = "";
      byId("briefing").hidden = true;
      changeSettings({ rule_seen: true });
    });
    return [picture("line", "corner", "corners"), words(t("rule.title"), t("rule.text")), close];
  }
  if (!journey) return [];
  const { lesson, chapter, par_moves, opens_chapter } = journey;
  if (lesson) return [picture(lesson), words(t(`lesson.${lesson}`), t(`lesson.${lesson}.how`))];
  if (par_moves) return [icon("question"), words(t("riddle"), t("riddle.how"))];
  if (!opens_chapter) return [];
  const name = t(`chapter.${chapter}`);
  if (shift === "none") return [icon("map"), words(name, t(`chapter.${chapter}.idea`))];
  return [shiftIcon(shift), words(name, t(`shift.${shift}.note`))];
}

/**
 * @param {Game} game
 * @param {string} moment
 * @param {Layout} layout
 */
export function drawBriefing(game, moment, layout) {
  const [briefing, shift] = [byId("briefing"), seenShift(game.rules.shift, layout)];
  redraw(briefing, [game.id, shift, ruledGame], () => content(game, shift));
  briefing.hidden = !briefing.hasChildNodes() || moment === "dealing" || moment === "won";
}

/**
 * A newcomer who opens a friend's board has not been through the lessons.
 * @param {Session} session
 */
export function watchForNewcomer(session) {
  session.onUpdate(({ game, event }) => {
    if (settings.rule_seen) return;
    if (event?.type === "opened" && game.own_board && game.rules.turns === 2) ruledGame = game.id;
    if (event?.type === "moved") changeSettings({ rule_seen: true });
  });
}
