/** The rule in one small picture, for a player who is new. */

import { isWon } from "../../table/words.js";
import { iconButton } from "../../ui/controls.js";
import { byId, fill, h, svg } from "../../ui/dom.js";
import { named, text } from "../../ui/i18n.js";
import { changeSettings, settings } from "../../ui/settings.js";

/** @import { Session } from "./session.js" */

/** On a grid of 3 × 2 cells: a path of 0, 1 and 2 turns as x and y, and the other tiles. */
// biome-ignore format: one example a line
const EXAMPLES = [
  { path: [[0, 0], [2, 0]], others: [[0, 1], [1, 1], [2, 1]] },
  { path: [[0, 1], [0, 0], [2, 0]], others: [[1, 1], [2, 1]] },
  { path: [[0, 1], [0, 0], [2, 0], [2, 1]], others: [[1, 1]] },
];
const CELL = 20;

function picture() {
  /** @type {(style: string) => (place: number[]) => SVGElement} */
  const tile =
    (style) =>
    ([x, y]) =>
      svg("rect", { class: style, x: x * CELL - 8.5, y: y * CELL - 8.5, width: 17, height: 17, rx: 4 });
  const examples = EXAMPLES.map(({ path, others }, index) => {
    const ends = [path[0], path[path.length - 1]];
    return svg(
      "g",
      { transform: `translate(${10 + index * 76} 10)` },
      ...others.map(tile("other")),
      ...ends.map(tile("end")),
      svg("polyline", { points: path.map(([x, y]) => `${x * CELL},${y * CELL}`).join(" ") }),
      ...ends.map(([x, y]) => svg("circle", { cx: x * CELL, cy: y * CELL, r: 3.6 })),
    );
  });
  return svg("svg", { viewBox: "0 0 212 40", role: "img", ...named("rule.picture") }, ...examples);
}

/**
 * The picture stays for the whole first board, so that no tile moves under the player's hand.
 * @param {Session} session
 */
export function watchRule(session) {
  if (settings.rule_seen || session.game.rules.turns < 2) return;
  const rule = byId("rule");
  const noteSeen = () => settings.rule_seen || changeSettings({ rule_seen: true });
  const retire = () => {
    rule.hidden = true;
    noteSeen();
  };
  const words = h("p", {}, h("b", {}, text("rule.title")), text("rule.text"));
  fill(rule, picture(), words, iconButton("close", "rule.close", retire));
  rule.hidden = false;
  session.onUpdate(({ game, event }) => {
    if (event?.type === "moved") noteSeen();
    if (!rule.hidden && (session.dealing || isWon(game))) retire();
  });
}
