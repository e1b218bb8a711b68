/** The game on the table, and the one queue through which everything that changes it goes. */

import { loadFaces } from "../board/faces.js";
import { ApiError, api, errorText, requestId } from "../kit/api.js";
import { isUpright } from "../kit/dom.js";
import { toast } from "../kit/notify.js";

/** @import { Faces } from "../board/faces.js" */
/** @import { Game, GameEvent } from "./types.js" */
/** @typedef {{game: Game, event: GameEvent | null, moved: boolean}} Update `moved`: the position is another */

/** These are answered at once, so silence means that the connection is gone. */
const QUICK_ACTIONS = ["move", "undo", "redo", "tick", "stop"];
const QUICK_PATIENCE_MS = 5000;

export class Session {
  /** @type {Faces} */
  faces = new Map();
  /** Whether a board is being dealt. */
  dealing = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {((update: Update) => void)[]} */
  #listeners = [];
  #hintAsked = "";

  /** @param {Game} game shown once it is passed to `adopt` */
  constructor(game) {
    this.game = game;
  }

  /** Names the present position among those of all games. */
  get position() {
    return `${this.game.id}/${this.game.revision}`;
  }

  /** @param {(update: Update) => void} listener */
  onUpdate(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Run a task after all earlier ones. So the outcome of a series of clicks does not depend on their speed.
   * @param {() => unknown} task
   */
  enqueue(task) {
    this.#queue = this.#queue.then(task).catch(reportError);
    return this.#queue;
  }

  /**
   * Queue an action. It is dropped if the game does not allow it when its turn comes.
   * @param {string} type
   */
  command(type) {
    const { id } = this.game;
    return this.enqueue(() => this.game.id === id && this.game.can.includes(type) && this.send(type));
  }

  /**
   * Send an action now. Call it only from a queued task.
   * @param {string} type
   * @param {object} [details]
   * @returns {Promise<GameEvent | null>} null if it failed, which the player has been told
   */
  async send(type, details) {
    try {
      const { game, event } = await this.#post(type, details);
      await this.adopt(game, event);
      return event;
    } catch (error) {
      await this.#recover(error);
      return null;
    }
  }

  /** A hint may take seconds, so it waits for earlier moves but lets later ones pass. */
  hint() {
    return this.enqueue(() => {
      const position = this.position;
      if (!this.game.can.includes("hint") || this.#hintAsked === position) return;
      this.#hintAsked = position;
      /** @param {() => unknown} task */
      const ifStillWanted = (task) =>
        this.enqueue(() => {
          if (this.#hintAsked === position) this.#hintAsked = "";
          return this.position === position && task();
        });
      this.#post("hint").then(
        ({ game, event }) => ifStillWanted(() => this.adopt({ ...game, clock: this.game.clock }, event)),
        (error) => ifStillWanted(() => this.#recover(error)),
      );
    });
  }

  /**
   * Start a game, or resume one.
   * @param {{mode: string} & Record<string, unknown>} request
   */
  start(request) {
    return this.#open(() => api("POST", "/games", { ...request, request_id: requestId() }));
  }

  /** @param {string} id */
  resume(id) {
    return this.#open(async () => (await api("POST", `/games/${id}/actions`, { type: "open" })).game);
  }

  /** Catch up with what another tab may have done. */
  refresh() {
    return this.enqueue(() =>
      api("GET", `/games/${this.game.id}`).then(
        (game) => this.adopt(game, null),
        (error) => this.#recover(error),
      ),
    );
  }

  /**
   * Make a state from the server the present one. Call it only from a queued task.
   * @param {Game} game
   * @param {GameEvent | null} event
   */
  async adopt(game, event) {
    const before = this.position;
    this.faces = await loadFaces(game.kinds);
    this.game = game;
    const moved = this.position !== before || event?.type === "opened";
    for (const listener of this.#listeners) listener({ game, event, moved });
  }

  /** @param {() => Promise<Game>} fetchGame */
  #open(fetchGame) {
    return this.enqueue(async () => {
      if (this.game.clock.running) await this.send("stop");
      this.dealing = true;
      await this.adopt(this.game, null);
      const game = await fetchGame().catch((error) => toast(errorText(error)));
      this.dealing = false;
      await this.adopt(game ?? this.game, { type: "opened" });
    });
  }

  /**
   * @param {string} type
   * @param {object} [details]
   * @returns {Promise<{game: Game, event: GameEvent}>}
   */
  #post(type, details) {
    const { id, revision } = this.game;
    const action = ["tick", "stop"].includes(type) ? { type } : { type, revision, request_id: requestId(), ...details };
    const options = QUICK_ACTIONS.includes(type) ? { patience: QUICK_PATIENCE_MS } : {};
    return api("POST", `/games/${id}/actions`, action, options);
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.body.game) await this.adopt(error.body.game, null);
    if (error.code === "not_found") {
      await this.adopt((await api("POST", "/visit", { upright: isUpright() })).game, { type: "opened" });
    }
    if (error.code !== "not_allowed") toast(errorText(error));
  }
}
