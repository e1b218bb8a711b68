/** What the board shows, sounds and says in answer to the player: pairs, refusals, hints and the losing move. */

import { cellName, endsOf } from "../board/cells.js";
import { list, t } from "../ui/i18n.js";
import { announce, toast } from "../ui/notify.js";
import { floatPoints } from "./celebration.js";
import { sounds } from "./sounds.js";
import { vibrate } from "./vibration.js";

/** @import { Game, Hint, Moved, Outcome, Refused, Rewound } from "../backend/wire.js" */
/** @import { Cell } from "../board/cells.js" */
/** @import { BoardView } from "../board/view.js" */

/**
 * Two are the page's own. "opened": a game was put on the table. "restored": many steps came back at once.
 * @typedef {Outcome["event"] | {type: "opened" | "restored"}} GameEvent
 */

const WHY_NOT_MS = 1600;

export class Remarks {
  #eraseLasting = () => {};
  #eraseBrief = () => {};
  #view;

  /** @param {BoardView} view */
  constructor(view) {
    this.#view = view;
  }

  /** Take every mark off the board. */
  erase() {
    this.#eraseLasting();
    this.#eraseBrief();
  }

  /**
   * Call it while the pair is still on the board.
   * @param {Game} game
   * @param {Moved} move
   */
  pair(game, move) {
    const view = this.#view;
    const slid = move.slides.length ? ` ${t("said.slid", { tiles: move.slides.length })}` : "";
    announce(t("said.pair", { ...this.#name(move), pairs: Math.floor(game.tiles.length / 2) }) + slid);
    sounds.pair(move.combo);
    vibrate("pair");
    if (game.classic && move.points) floatPoints(view, move);
    view.pop(move);
  }

  /**
   * Call it once the board shows the position that follows the event.
   * @param {Game} game
   * @param {GameEvent} event
   */
  answer(game, event) {
    switch (event.type) {
      case "refused":
        return this.whyNot(event, game.rules.turns);
      case "hint":
        sounds.hint();
        return this.hint(event);
      case "opened":
        return game.hint && this.hint(game.hint);
      case "rewound":
        return this.#losingMove(event);
      case "reshuffled":
        sounds.shuffle();
        return announce(t("said.shuffled"));
      case "undone":
        sounds.release();
        return announce(t("said.undone"));
      case "restored":
        sounds.shuffle();
        return announce(t("said.restored"));
      case "restarted":
        sounds.shuffle();
        return game.can.includes("redo") ? toast(t("said.restarted.redo")) : announce(t("said.restarted"));
    }
  }

  /** @param {{tiles: number[], path: Cell[]}} pair */
  #name({ tiles, path }) {
    const tile = this.#view.tile(tiles[0]);
    const [a, b] = endsOf(path).map(cellName);
    return { name: tile ? this.#view.nameOf(tile) : "", a, b };
  }

  /**
   * @param {string} mark
   * @param {{tiles: number[], path: Cell[]}} pair
   * @param {"hint" | "refused"} style
   */
  #pointOut(mark, { tiles, path }, style) {
    this.erase();
    this.#view.mark(mark, tiles);
    const erasePath = this.#view.drawPath(path, { style });
    if (this.#view.layout.zoomed)
      this.#view.tileElement(tiles[0])?.scrollIntoView({ block: "center", inline: "center" });
    this.#eraseLasting = () => {
      this.#view.mark(mark, []);
      erasePath();
    };
  }

  /** @param {Hint} hint */
  hint(hint) {
    this.#pointOut("hinted", hint, "hint");
    announce(t("said.hint", this.#name(hint)));
    if (!hint.safe) toast(t(hint.verdict === "unsolvable" ? "hint.lost" : "hint.undecided"));
  }

  /** @param {{tiles: number[], path: Cell[]}} pair the one that a lesson asks for */
  guide(pair) {
    this.#pointOut("hinted", pair, "hint");
  }

  /** @param {Rewound} rewound */
  #losingMove({ moves_back: moves, certain, losing_move: move }) {
    if (!move) return toast(t(moves ? "rewind.back" : "rewind.winnable", { moves }));
    this.#pointOut("losing", move, "refused");
    toast(t(certain ? "rewind.losing" : "rewind.doubtful", { moves, ...this.#name(move) }));
  }

  /**
   * @param {Refused} refusal
   * @param {number} allowed turns
   */
  whyNot({ tiles, reason, route, turns, blockers }, allowed) {
    if (reason !== "too_many_turns" && reason !== "blocked") return;
    const view = this.#view;
    this.#eraseBrief();
    sounds.refuse();
    vibrate("refuse");
    const tooLong = reason === "too_many_turns";
    const cells = tooLong ? [] : blockers;
    const erasePath = route && view.drawPath(route, { style: "refused", allowedTurns: tooLong ? allowed : undefined });
    view.mark("parted", tiles);
    view.markCells("blocked", cells);
    view.mark(
      "blocker",
      cells.flatMap((cell) => view.tileAt(cell)?.id ?? []),
    );
    const timer = setTimeout(() => this.#eraseBrief(), WHY_NOT_MS);
    this.#eraseBrief = () => {
      clearTimeout(timer);
      erasePath?.();
      view.mark("parted", []);
      view.markCells("blocked", []);
      view.mark("blocker", []);
    };
    toast(tooLong ? t("why.turns", { turns: turns ?? 0, allowed }) : t("why.blocked"), WHY_NOT_MS);
    if (cells.length) announce(t("said.blockers", { cells: list(cells.map(cellName), 8) }));
  }
}
