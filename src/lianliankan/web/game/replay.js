/** Watching the solution, on a copy of the board. The game itself stays as it is. */

import { SolutionPlayer } from "../board/player.js";
import { BoardView } from "../board/view.js";
import { button } from "../kit/controls.js";
import { byId } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";

/** @import { Table } from "./table.js" */
/** @import { Solution } from "./types.js" */

export class Replay {
  showing = false;
  #view = new BoardView(byId("replay"), { turnable: true });
  player = new SolutionPlayer(this.#view);
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    byId("replay-dock").append(
      this.player.controls,
      button("replay.close", () => this.close()),
    );
  }

  /** @param {Solution} solution */
  open({ tiles, steps, moves_back: moves }) {
    const { game, faces } = this.#table.session;
    this.#show(true);
    this.player.load({ ...game, tiles }, steps, faces);
    this.player.play();
    this.player.focus();
    if (moves) toast(t("replay.earlier", { moves }));
  }

  close() {
    if (!this.showing) return;
    this.player.pause();
    this.#view.clear();
    this.#show(false);
    if (byId("curtain").hidden) this.#table.view.focus();
  }

  /** @param {boolean} showing */
  #show(showing) {
    this.showing = showing;
    for (const id of ["replay", "replay-dock"]) byId(id).hidden = !showing;
    byId("dock").hidden = showing;
    byId("live").classList.toggle("away", showing);
    this.#table.clock.hold("replay", showing);
    this.#table.draw();
  }
}
