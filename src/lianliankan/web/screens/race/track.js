/** The screen of a race, from the countdown to the last pair. */

import { loadFaces } from "../../board/faces.js";
import { BoardView } from "../../board/view.js";
import { confetti } from "../../game/celebration.js";
import { drawTimeBar, stat } from "../../game/figures.js";
import { sounds } from "../../game/sounds.js";
import { duration, exactTime, seenShift } from "../../game/words.js";
import { closeDialog } from "../../ui/controls.js";
import { byId, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { toastError } from "../../ui/messages.js";
import { announce, toast } from "../../ui/notify.js";
import { redraw } from "../../ui/redraw.js";
import { onSettings } from "../../ui/settings.js";
import { shiftIcon } from "../../ui/shifts.js";
import { comment } from "./commentary.js";
import { Dock } from "./dock.js";
import { OwnBoard } from "./own-board.js";
import { Racers } from "./racers.js";
import { comboOf, lasts } from "./room.js";
import { boardTitle, nameOf } from "./words.js";

/** @import { Faces } from "../../board/faces.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Told } from "./lines.js" */
/** @import { Room } from "./room.js" */

/** Dealt kinds are numbers. Their faces are fetched in the lobby, so that nobody starts later than the others. */
const DEALT_KINDS = Array.from({ length: 48 }, (_, index) => `${index + 1}`);
/** The last pair is seen to leave before the stage is given to another board. */
export const SETTLE_MS = 700;

export class Track {
  /** @type {Faces | undefined} */
  #faces;
  #kinds = DEALT_KINDS;
  /** @type {number | undefined} */
  #shownPlayer;
  #watchedView = new BoardView(byId("watched"), { turnable: true });
  #room;
  #board;
  #racers;
  #dock;

  /**
   * @param {Room} room
   * @param {Connection} connection
   */
  constructor(room, connection) {
    this.#room = room;
    this.#board = new OwnBoard(room, connection, () => queueMicrotask(() => this.drawFigures()));
    this.#racers = new Racers(room, () => this.draw());
    this.#dock = new Dock(room, connection, this.#board, this.#racers);
    this.#dress();
    onSettings(() => this.#dress());
  }

  /** @param {Told} message which the room has applied */
  hear(message) {
    const room = this.#room;
    if (message.type === "room" && message.phase === "countdown") closeDialog();
    if (message.type === "race") {
      if (!message.kinds.every((kind) => this.#kinds.includes(kind))) {
        // A ghost's tiles are all of the first kind once it has reshuffled.
        [this.#kinds, this.#faces] = [[...new Set([...message.kinds, "1"])], undefined];
        this.#dress();
      }
      if (message.elapsed_ms === 0) announce(t("race.go"));
    }
    this.#board.hear(message);
    comment(room, message);
    if (message.type !== "paired") return;
    if (message.racer.player === this.#shownPlayer) this.#watchedView.pop(message);
    const { own } = room;
    if (message.racer.player === own?.player && own.finished_ms !== null) {
      if (own.place === 1) confetti(this.#board.view);
      sounds.win();
      toast(t("race.finished", { place: t(`race.place.${own.place}`), time: exactTime(own.finished_ms) }));
      setTimeout(() => this.draw(), SETTLE_MS);
    }
  }

  draw() {
    const { race, own } = this.#room;
    const isSettling = own?.pairs_left === 0 && performance.now() < own.since + SETTLE_MS - 20;
    const watched = race && !isSettling ? this.#racers.watched : undefined;
    byId("live").classList.toggle("away", watched !== undefined);
    byId("watched").classList.toggle("away", !watched);
    if (watched?.player !== this.#shownPlayer) this.#watchedView.clear();
    this.#shownPlayer = watched?.player;
    if (race && watched && this.#faces) this.#watchedView.show({ ...race, tiles: watched.tiles }, this.#faces);
    byId("live").classList.toggle("bare", !race);
    if (this.#faces) this.#board.draw(this.#faces);
    this.drawFigures();
  }

  /** All that changes with time. */
  drawFigures() {
    const { state, race, own, startsAt, isRacing, racers } = this.#room;
    if (!state || byId("track").hidden) return;
    const watched = racers.get(this.#shownPlayer ?? 0);
    const racer = watched ?? own;
    const { layout } = watched ? this.#watchedView : this.#board.view;
    const limit = state.terms.seconds * 1000;
    const left = race ? Math.max(0, limit - (performance.now() - startsAt)) : limit;

    const shift = race ? seenShift(state.terms.shift, layout) : state.terms.shift;
    const title = watched ? t("race.watching_one", { name: nameOf(watched) }) : boardTitle(state.terms);
    const details = t(`shift.${shift}`);
    redraw(byId("caption"), [title, details], () => [
      h("span", {}, watched ? icon("eye") : shiftIcon(shift)),
      h("div", {}, h("h1", {}, title), h("p", {}, details)),
    ]);
    const [time, combo] = [duration(Math.ceil(left / 1000) * 1000), racer ? comboOf(racer) : 0];
    redraw(byId("stats"), [time, combo, racer?.pairs_left, racer?.place, racer?.shield], () => [
      racer && stat("race.stat.place", racer.shield && icon("shield"), t(`race.place.${racer.place}`)),
      racer && stat("stat.pairs", combo > 0 && h("span", { class: "streak" }, `×${combo}`), `${racer.pairs_left}`),
      stat("stat.left", time),
    ]);
    drawTimeBar(left, limit, isRacing);
    byId("scenery").style.setProperty("--cleared", (race && racer ? 1 - racer.pairs_left / race.pairs : 0).toFixed(2));
    byId("stage").classList.toggle("fogged", racer !== undefined && lasts(racer, "fog_ms") > 0);
    this.#racers.draw(layout.turned);
    this.#dock.draw();
    this.#drawOverlay();
  }

  #drawOverlay() {
    const { state, own, startsAt, isRacing } = this.#room;
    const count = state?.phase === "countdown" ? Math.ceil((startsAt - performance.now()) / 1000) : undefined;
    const stuck = isRacing && own && own.stuck_ms !== null && Math.max(1, Math.ceil(lasts(own, "stuck_ms") / 1000));
    byId("overlay").hidden = count === undefined && !stuck;
    const isNew = redraw(byId("overlay"), [count && Math.max(0, count), stuck], () => {
      if (stuck) return [h("p", { class: "waiting" }, icon("shuffle"), t("race.stuck"), h("b", {}, `${stuck}`))];
      if (count === undefined) return [];
      if (count > 0) return [h("p", { class: "countdown", role: "timer" }, `${count}`)];
      return [h("p", { class: "dealing", role: "status" }, h("i"), h("i"), h("i"), t("dealing"))];
    });
    if (isNew && count && count > 0) {
      sounds.hurry();
      announce(`${count}`);
    }
  }

  async #dress() {
    const kinds = this.#kinds;
    const faces = await loadFaces(kinds).catch(toastError);
    if (kinds !== this.#kinds || !faces) return;
    this.#faces = faces;
    // Decoded now, the pictures are all there in the first frame of the race.
    for (const { url } of faces.values()) if (url) h("img", { src: url });
    this.draw();
  }
}
