/** Watching the solution, on a copy of the board. The game itself stays as it is. */

import { SolutionPlayer } from "../../board/player.js";
import { BoardView } from "../../board/view.js";
import { button } from "../../ui/controls.js";
import { byId } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notify.js";

/** @import { Clock } from "./clock.js" */
/** @import { Session } from "./session.js" */

export class SolutionViewer {
  showing = false;
  #view = new BoardView(byId("solution"), { turnable: true });
  player = new SolutionPlayer(this.#view);
  #clock;
  #giveFocusBack;

  /**
   * @param {Session} session
   * @param {Clock} clock
   * @param {() => void} giveFocusBack
   */
  constructor(session, clock, giveFocusBack) {
    this.#clock = clock;
    this.#giveFocusBack = giveFocusBack;
    const back = button("solution.close", () => this.close());
    byId("solution-dock").append(this.player.controls, back);
    session.onUpdate(({ game, event, moved }) => {
      if (moved || session.dealing) this.close();
      if (event?.type !== "solution") return;
      this.#show(true);
      this.player.load({ ...game, tiles: event.tiles }, event.steps, session.faces);
      this.player.play();
      this.player.focus();
      if (event.moves_back) toast(t("solution.earlier", { moves: event.moves_back }));
    });
  }

  close() {
    if (!this.showing) return;
    this.player.pause();
    this.#view.clear();
    this.#show(false);
    if (!byId("curtain").contains(document.activeElement)) this.#giveFocusBack();
  }

  /** @param {boolean} showing */
  #show(showing) {
    this.showing = showing;
    for (const id of ["solution", "solution-dock"]) byId(id).hidden = !showing;
    byId("dock").hidden = showing;
    byId("live").classList.toggle("away", showing);
    this.#clock.hold("solution", showing);
  }
}
