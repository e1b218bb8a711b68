/** The live board: it takes the player's picks, and shows each answer of the game. */

import { cellName } from "../../board/cells.js";
import { BoardView } from "../../board/view.js";
import { fountain } from "../../table/celebration.js";
import { Remarks } from "../../table/remarks.js";
import { sounds } from "../../table/sounds.js";
import { vibrate } from "../../table/vibration.js";
import { gameTitle, isWon, seenShift } from "../../table/words.js";
import { dialogIsOpen } from "../../ui/controls.js";
import { byId, h } from "../../ui/dom.js";
import { list, t } from "../../ui/i18n.js";
import { announce, dismissToast, toast } from "../../ui/notify.js";
import { levelPreview } from "./curtain.js";
import { Picker } from "./picker.js";

/** @import { Game, Tile } from "../../backend/wire.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Session, Update } from "./session.js" */

/** A card waits for the last pair to pop, and for the finger that picked it to lift. */
const SETTLE_MS = 400;
const LEVEL_INTRO_MS = 2600;
/** Below this tile width nothing can be made out, so the board opens zoomed. */
const LEGIBLE = 14;

export class Table {
  /** Whether the last move has ended play, and its card is yet to come. */
  settling = false;
  /** @type {Game["status"]} */
  #status = "playing";
  /** @type {HTMLElement | undefined} */
  #intro;
  #wasDealing = false;
  #hasLit = false;
  #session;
  #clock;
  #remarks;
  #onChange;

  /**
   * @param {Session} session
   * @param {Clock} clock
   * @param {() => void} onChange called when what stands around the board has to be drawn again
   */
  constructor(session, clock, onChange) {
    this.#session = session;
    this.#clock = clock;
    this.#onChange = onChange;
    this.view = new BoardView(byId("live"), {
      live: true,
      turnable: true,
      onPick: (_, tile) => this.#pick(tile),
      onHold: (tile) => this.#light(tile),
      onLayout: () => queueMicrotask(onChange),
    });
    this.picker = new Picker(session, this.view);
    this.#remarks = new Remarks(this.view);
    session.onUpdate((update) => this.#present(update));
  }

  draw() {
    this.view.setFaceDown(this.#clock.hidesTiles);
    byId("live").classList.toggle("bare", this.view.position.tiles.length === 0 && !this.settling);
  }

  /** @param {Tile} [tile] */
  #pick(tile) {
    if (dialogIsOpen() || this.#session.game.status === "time_up") return;
    this.view.light();
    if (tile) this.picker.pick(tile.id);
    if (tile || this.#clock.hidesTiles) this.#clock.goOn();
    this.#intro?.remove();
  }

  /**
   * It shows nothing that the faces do not, and so is no help in the game's sense. The player is told that once.
   * @param {Tile} tile
   */
  #light({ kind }) {
    if (this.#clock.hidesTiles) return;
    const cells = this.view.light(kind).map(({ cell }) => cellName(cell));
    announce(t("said.lit", { cells: list(cells, 8) }));
    if (!this.#hasLit) toast(t("lit.free"));
    this.#hasLit = true;
  }

  /** @param {Update} update */
  #present({ game, event, moved }) {
    const { dealing, faces } = this.#session;
    const opened = event?.type === "opened";
    if (moved || dealing) {
      this.#remarks.erase();
      this.view.light();
      this.#intro?.remove();
    }
    if (event?.type === "hint") this.view.light();
    const wasDealt = opened && this.#wasDealing;
    this.#wasDealing = dealing;
    if (dealing) return this.view.clear();

    // What a toast said of the last position need not be true of this one.
    if (moved && !opened) dismissToast();
    this.draw();
    if (event?.type === "moved") this.#remarks.pair(game, event);
    if (opened) this.#lay(game);
    else this.view.show(game, faces);
    this.picker.draw();
    if (wasDealt && game.status === "playing" && document.querySelector(":focus-visible")) this.view.focus();
    if (moved && game.journey?.guide) this.#remarks.guide(game.journey.guide);
    if (event) this.#remarks.answer(game, event);
    if (opened || event?.type === "restarted") this.#introduceLevel(game);
    if (game.status !== this.#status && !opened) this.#conclude(game, event?.type === "moved");
    this.#status = game.status;
  }

  /**
   * Put a new board on the table. What stands around it is drawn first, so that its tiles appear in their final places.
   * @param {Game} game
   */
  #lay(game) {
    const { view } = this;
    view.clear();
    view.show({ ...game, tiles: [] });
    this.#onChange();
    view.setZoom(false);
    if (view.layout.fitted < LEGIBLE) view.setZoom(true);
    view.show(game, this.#session.faces);
    const { rows, cols } = game;
    announce(t("said.opened", { title: gameTitle(game), rows, cols, tiles: game.tiles.length }));
    if (this.#clock.waiting) announce(t("waiting"));
  }

  /** @param {Game} game */
  #introduceLevel({ classic, rules, clock, status }) {
    if (!classic || clock.elapsed_ms > 0 || status !== "playing") return;
    const shift = seenShift(rules.shift, this.view.layout);
    const intro = h("div", { class: "level-intro" }, levelPreview(classic.level, shift));
    this.#intro = byId("stage").appendChild(intro);
    announce(t(`shift.${shift}.note`));
    setTimeout(() => intro.remove(), LEVEL_INTRO_MS);
  }

  /**
   * @param {Game} game whose status has just changed
   * @param {boolean} byMove
   */
  #conclude(game, byMove) {
    if (game.status === "playing") return;
    this.settling = true;
    const reveal = () => {
      this.settling = false;
      if (this.#session.game.status === game.status) {
        if (isWon(game)) fountain(this.view);
        const ending = isWon(game) ? "win" : "lose";
        sounds[ending]();
        vibrate(ending);
      }
      this.#onChange();
    };
    setTimeout(reveal, byMove ? SETTLE_MS : 0);
  }
}
