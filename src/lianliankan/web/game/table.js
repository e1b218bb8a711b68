/** Ties the session to the board and to everything around it. */

import { BoardView } from "../board/view.js";
import { closeDialog, dialogIsOpen, dialogs } from "../kit/controls.js";
import { byId, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { announce } from "../kit/notify.js";
import { onSettings } from "../kit/settings.js";
import { fountain } from "./celebration.js";
import { Clock } from "./clock.js";
import { COMMANDS } from "./commands.js";
import { drawCurtain, levelPreview } from "./curtain.js";
import { drawDock, mountDock } from "./dock.js";
import { Forecast } from "./forecast.js";
import { drawFigures, drawHud } from "./hud.js";
import { hideReadingNotes, showReadingNotes } from "./notices.js";
import { Picker } from "./picker.js";
import { Remarks } from "./remarks.js";
import { Replay } from "./replay.js";
import { retireRule } from "./rule.js";
import { sounds } from "./sounds.js";
import { gameTitle, seenShift } from "./words.js";

/** @import { Tile } from "../board/cells.js" */
/** @import { Session, Update } from "./session.js" */
/** @import { Choices, Game } from "./types.js" */

/** A card waits for the last pair to pop, and for the finger that picked it to lift. */
const SETTLE_MS = 400;
const LEVEL_INTRO_MS = 2600;
/** Below this tile width nothing can be made out, so the board opens zoomed. */
const LEGIBLE = 14;

export class Table {
  commands = COMMANDS;
  /** Whether the last move has ended play, and its card is yet to come. */
  settling = false;
  /** @type {Game["status"]} */
  #status = "playing";
  /** @type {HTMLElement | undefined} */
  #intro;
  #remarks;

  /**
   * @param {Session} session
   * @param {Choices} choices
   */
  constructor(session, choices) {
    this.session = session;
    this.choices = choices;
    this.view = new BoardView(byId("live"), {
      live: true,
      turnable: true,
      onPick: (_, tile) => this.#pick(tile),
      onLayout: () => queueMicrotask(() => this.draw()),
    });
    this.clock = new Clock(session);
    this.picker = new Picker(session, this.view);
    this.forecast = new Forecast(session, () => queueMicrotask(() => this.draw()));
    this.replay = new Replay(this);
    this.#remarks = new Remarks(this.view);
    mountDock(this);

    session.onUpdate((update) => this.#present(update));
    onSettings(() => session.enqueue(() => session.adopt(session.game, null)));
    dialogs.addEventListener("change", () => {
      this.clock.hold("dialog", dialogIsOpen());
      this.replay.player.pause();
      this.draw();
      // The tile that had the focus was face down, so the browser could not give it back.
      if (!dialogIsOpen() && document.activeElement === document.body) this.view.focus();
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) session.refresh();
      this.clock.hold("hidden", document.hidden);
    });
    addEventListener("focus", () => session.refresh());
    setInterval(() => drawFigures(this), 200);
  }

  get paused() {
    return this.clock.holds.has("pause");
  }

  /** Tiles lie face down whenever the player has stopped the clock, and when time is up. */
  get #veiled() {
    const { status } = this.session.game;
    return this.paused || status === "time_up" || (dialogIsOpen() && status === "playing");
  }

  /** @param {string} name */
  allows(name) {
    const { can, status } = this.session.game;
    if (name === "pause") return status === "playing" || this.paused;
    return !this.commands[name].action || can.includes(name);
  }

  /** @param {string} name a key of COMMANDS */
  run(name) {
    const { action, run } = this.commands[name];
    if (action) {
      if (dialogIsOpen() && !this.allows(name)) return;
      closeDialog();
      this.replay.close();
      if (this.paused) this.togglePause();
    }
    if (run) run(this);
    else this.session.command(name);
  }

  togglePause() {
    if (!this.allows("pause") || this.replay.showing) return;
    this.clock.hold("pause", !this.paused);
    this.draw();
  }

  nextLevel() {
    const { session } = this;
    session.enqueue(async () => {
      if (!this.allows("next_level")) return;
      session.dealing = true;
      this.draw();
      await session.send("next_level");
      session.dealing = false;
      await session.adopt(session.game, { type: "opened" });
    });
  }

  draw() {
    byId("live").classList.toggle("veiled", this.#veiled);
    byId("live").classList.toggle("bare", this.view.position.tiles.length === 0 && !this.settling);
    drawHud(this);
    drawDock(this);
    drawCurtain(this);
  }

  /** @param {Tile} [tile] */
  #pick(tile) {
    if (!tile || this.#veiled) return;
    this.#intro?.remove();
    this.picker.pick(tile.id);
    this.clock.start();
  }

  /** @param {Update} update */
  #present({ game, event, moved }) {
    const { view, session } = this;
    const opened = event?.type === "opened";
    if (moved || session.dealing) {
      this.#remarks.erase();
      this.#intro?.remove();
      this.replay.close();
    }
    if (session.dealing) {
      view.clear();
      retireRule();
      hideReadingNotes();
      this.clock.hold("pause", false);
      this.draw();
      return;
    }

    if (event?.type === "moved") this.#remarks.pair(game, event);
    if (opened) this.#lay(game);
    else view.show(game, session.faces);
    this.picker.draw();
    if (event) this.#remarks.answer(game, event);
    if (event?.type === "solution") this.replay.open(event);
    if (opened || event?.type === "restarted") this.#introduceLevel(game);
    if (game.status !== this.#status && !opened) this.#conclude(game, event?.type === "moved");
    this.#status = game.status;
    this.draw();
  }

  /**
   * Put a new board on the table. What stands around it is drawn first, so that its tiles appear in their final places.
   * @param {Game} game
   */
  #lay(game) {
    const { view } = this;
    view.clear();
    showReadingNotes(game);
    view.show({ ...game, tiles: [] });
    this.draw();
    view.setZoom(false);
    if (view.layout.fitted < LEGIBLE) view.setZoom(true);
    view.show(game, this.session.faces);
    const { rows, cols } = game;
    announce(t("said.opened", { title: gameTitle(game), rows, cols, tiles: game.tiles.length }));
  }

  /** @param {Game} game */
  #introduceLevel({ classic, rules, clock, status }) {
    if (!classic || clock.elapsed_ms > 0 || status !== "playing") return;
    const intro = h(
      "div",
      { class: "level-intro" },
      levelPreview(classic.level, seenShift(rules.shift, this.view.layout)),
    );
    this.#intro?.remove();
    this.#intro = byId("stage").appendChild(intro);
    announce(t(`shift.${seenShift(rules.shift, this.view.layout)}.note`));
    setTimeout(() => intro.remove(), LEVEL_INTRO_MS);
  }

  /**
   * @param {Game} game whose status has just changed
   * @param {boolean} byMove
   */
  #conclude({ status }, byMove) {
    if (status === "playing") return;
    const won = status === "won" || status === "level_won";
    this.settling = true;
    const reveal = () => {
      this.settling = false;
      if (this.session.game.status === status) {
        if (won) {
          retireRule();
          hideReadingNotes();
          fountain(this.view);
        }
        sounds[won ? "win" : "lose"]();
      }
      this.draw();
    };
    setTimeout(reveal, byMove ? SETTLE_MS : 0);
  }
}
