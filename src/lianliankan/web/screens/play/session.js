/** The game on the table, and the one queue through which everything that changes it goes. */

import { condition, Refusal } from "../../backend/index.js";
import { loadFaces } from "../../board/faces.js";
import { DOUBLE_PRESS_MS } from "../../ui/echoes.js";
import { toastError } from "../../ui/messages.js";
import { act, getGame, startGame, unfinishedGames, visit } from "./requests.js";

/** @import { Game, Summary } from "../../backend/wire.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Action, NewGame } from "./requests.js" */
/** @import { GameEvent } from "../../table/remarks.js" */

/** @typedef {{game: Game, event: GameEvent | null, moved: boolean}} Update `moved`: the position is another */

/** A fast player asks for these before the answer to the last press has come, and means them for what follows it. */
const FOLLOWING = ["undo", "redo", "hint"];

export class Session {
  /** @type {Faces} */
  faces = new Map();
  /** Whether a board is being dealt. */
  dealing = false;
  /** @type {Summary[]} the unfinished Daily boards, while one is on the table */
  dailies = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {((update: Update) => void)[]} */
  #listeners = [];
  #hintAsked = "";
  #lastCommand = { type: "", doneAt: 0 };

  /** @param {Game} game put on the table as soon as the caller has added its listeners */
  constructor(game) {
    this.game = game;
    this.enqueue(() => this.#open(game));
  }

  /** Names the present position among those of all games. */
  get positionId() {
    return `${this.game.id}/${this.game.revision}`;
  }

  /** @param {(update: Update) => void} listener */
  onUpdate(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Run a task after all earlier ones. So the outcome of a series of clicks does not depend on their speed.
   * @template T
   * @param {() => T} task
   * @returns {Promise<Awaited<T>>}
   */
  enqueue(task) {
    const result = this.#queue.then(task);
    this.#queue = Promise.allSettled([result]);
    // A promise of the caller's own, so that a fault which nobody handles is reported.
    return result.then();
  }

  /** @param {string} type */
  can(type) {
    return this.game.can.some((open) => open === type);
  }

  /**
   * Queue the action of a press. It acts once, on the position that the player saw, or not at all.
   * @param {string} type
   */
  command(type) {
    if (this.dealing) return;
    const [pressedAt, { game, positionId }] = [performance.now(), this];
    const follows = FOLLOWING.includes(type) && condition.online;
    this.enqueue(async () => {
      const last = this.#lastCommand;
      const isEcho = type === last.type && pressedAt < last.doneAt + DOUBLE_PRESS_MS;
      const isMeant = follows ? this.game.id === game.id : this.positionId === positionId && !isEcho;
      if (!isMeant || !this.can(type)) return;
      if (type === "hint") this.#hint();
      else if (type === "next_level") await this.#deal(async () => (await this.#act(type)).game);
      else await this.send(type);
      this.#lastCommand = { type, doneAt: performance.now() };
    });
  }

  /**
   * Send an action now. Call it only from a queued task.
   * @param {string} type
   * @param {object} [details]
   * @returns {Promise<GameEvent | null>} null if it failed, which the player has been told
   */
  async send(type, details) {
    try {
      const { game, event } = await this.#act(type, details);
      const isLeap = type === "redo" && game.steps_played > this.game.steps_played + 1;
      await this.#adopt(game, isLeap ? { type: "restored" } : event);
      return event;
    } catch (error) {
      await this.#recover(error);
      return null;
    }
  }

  /** @param {NewGame} request for a game to resume, or one that takes the place of no other */
  start(request) {
    this.enqueue(() => this.#deal(() => startGame(request)));
  }

  /**
   * Deal a game in place of its mode's last one.
   * @param {NewGame} request
   * @param {(doomed: Summary) => void} ask called instead, if that has progress in it
   */
  replace(request, ask) {
    const { id } = this.game;
    this.enqueue(async () => {
      const games = this.game.id === id && (await unfinishedGames().catch(toastError));
      if (!games) return;
      const doomed = games.find(({ mode, progress }) => mode === request.mode && progress);
      if (doomed) ask(doomed);
      else await this.#deal(() => startGame(request));
    });
  }

  /** @param {string} id */
  resume(id) {
    this.enqueue(() => this.#deal(async () => (await act(id, { type: "open" })).game));
  }

  /** Catch up with what another tab may have done. */
  refresh() {
    this.enqueue(() =>
      getGame(this.game.id)
        .then((game) => this.#adopt(game))
        .catch((error) => this.#recover(error)),
    );
  }

  /** Put whichever game is now the current one on the table. */
  revisit() {
    this.enqueue(() => visit().then(({ game }) => this.#open(game), toastError));
  }

  /** Show the same game again, as after a change of the tile set. */
  repaint() {
    this.enqueue(() => this.#adopt(this.game));
  }

  /** A hint may take seconds, so it lets later moves pass. */
  #hint() {
    const { positionId } = this;
    if (this.#hintAsked === positionId) return;
    this.#hintAsked = positionId;
    /** @param {() => unknown} task */
    const ifStillWanted = (task) =>
      this.enqueue(() => {
        if (this.#hintAsked === positionId) this.#hintAsked = "";
        return this.positionId === positionId && task();
      });
    this.#act("hint").then(
      ({ game, event }) => ifStillWanted(() => this.#adopt({ ...game, clock: this.game.clock }, event)),
      (error) => ifStillWanted(() => this.#recover(error)),
    );
  }

  /**
   * @param {Game} game
   * @param {GameEvent | null} event
   */
  async #adopt(game, event = null) {
    const before = this.positionId;
    this.faces = await loadFaces(game.kinds, undefined, game.looks);
    this.game = game;
    if (event?.type === "opened") this.dealing = false;
    const moved = this.positionId !== before || event?.type === "opened";
    for (const listener of this.#listeners) listener({ game, event, moved });
  }

  /** @param {Game} game */
  async #open(game) {
    const others = game.date ? await unfinishedGames().catch(toastError) : [];
    this.dailies = others?.filter(({ date }) => date) ?? [];
    await this.#adopt(game, { type: "opened" });
  }

  /** @param {() => Promise<Game>} fetchGame */
  async #deal(fetchGame) {
    this.dealing = true;
    await this.#adopt(this.game);
    if (this.game.clock.running) await this.send("stop");
    await this.#open(await fetchGame().catch((error) => toastError(error) ?? error.game ?? this.game));
  }

  /**
   * @param {string} type
   * @param {object} [details]
   */
  #act(type, details) {
    return act(this.game.id, /** @type {Action} */ ({ type, revision: this.game.revision, ...details }));
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.game) await this.#adopt(error.game);
    if (error.code === "not_found") await this.#open((await visit()).game);
    if (error.code !== "not_allowed") toastError(error);
  }
}
