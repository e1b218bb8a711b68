/** A card for each racer, with a small live board. Pressing one aims at that rival, or watches them. */

import { byId, fill, h, svg } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { outcome } from "./results.js";
import { comboOf, lasts, stillRaces } from "./room.js";
import { nameOf, nameTag, seatSign } from "./words.js";

/** @import { RaceState } from "../../backend/wire.js" */
/** @import { Cell } from "../../board/cells.js" */
/** @import { Racer, Room } from "./room.js" */

export class Racers {
  /** @type {number | undefined} */
  #chosen;
  /** @type {Map<number, {card: HTMLElement, body: HTMLElement}>} */
  #cards = new Map();
  #room;
  #onChange;

  /**
   * @param {Room} room
   * @param {() => void} onChange
   */
  constructor(room, onChange) {
    this.#room = room;
    this.#onChange = onChange;
  }

  get #others() {
    return [...this.#room.racers.values()].filter((racer) => racer !== this.#room.own && stillRaces(racer));
  }

  /** The rival that the player has picked, for as long as that one races. */
  get chosen() {
    return this.#others.find(({ player }) => player === this.#chosen);
  }

  /** Whose board fills the stage, for a player who has none. It does not jump at each change of the lead. */
  get watched() {
    if (this.#room.isRacing) return undefined;
    const people = this.#others.filter(({ computer }) => computer !== "ghost");
    this.#chosen = (this.chosen ?? people.toSorted((a, b) => a.place - b.place)[0])?.player;
    return this.chosen;
  }

  chooseNext() {
    const others = this.#others;
    const next = others[others.findIndex(({ player }) => player === this.#chosen) + 1];
    this.#choose(next?.player);
  }

  /** @param {boolean} turned as the big board is */
  draw(turned) {
    const { race, racers, own, state } = this.#room;
    if (`${[...racers.keys()]}` !== `${[...this.#cards.keys()]}`) {
      this.#chosen = undefined;
      this.#cards = new Map([...racers.values()].map((racer) => [racer.player, this.#newCard(racer)]));
      fill(byId("racers"), ...[...this.#cards.values()].map(({ card }) => card));
    }
    for (const [player, { card, body }] of this.#cards) {
      const racer = racers.get(player);
      if (!race || !racer) continue;
      const away = state?.members.find((member) => member.player === player)?.away;
      const signs = { fog: lasts(racer, "fog_ms") > 0, shield: racer.shield, shuffle: racer.stuck_ms !== null };
      const combo = comboOf(racer);
      card.classList.toggle("own", racer === own);
      card.classList.toggle("is-away", !!away || racer.gave_up);
      card.classList.toggle("done", racer.pairs_left === 0);
      card.ariaPressed = `${racer === this.chosen}`;
      card.ariaLabel = `${nameOf(racer)}, ${t(`race.place.${racer.place}`)}, ${outcome(racer)}`;
      redraw(body, [race.round, racer.since, racer.place, signs, combo, turned, away], () => [
        racer.pairs_left ? smallBoard(race, racer, turned) : h("b", { class: "medal" }, t(`race.place.${racer.place}`)),
        h("span", { class: "who" }, seatSign(racer.seat), nameTag(racer, racer === own)),
        h(
          "span",
          { class: "figures" },
          stillRaces(racer) ? h("b", {}, `${racer.pairs_left}`) : h("small", {}, outcome(racer)),
          combo > 0 && h("span", { class: "streak" }, `×${combo}`),
          .../** @type {const} */ (["fog", "shield", "shuffle"]).map((sign) => signs[sign] && icon(sign)),
        ),
      ]);
    }
  }

  /** @param {Racer} racer */
  #newCard({ player, seat }) {
    const body = h("span", { class: "racer-body" });
    const onclick = () => this.#choose(player === this.#chosen && this.#room.isRacing ? undefined : player);
    const card = h("button", { type: "button", class: "racer", "data-player": player, "data-seat": seat, onclick });
    card.append(body);
    return { card, body };
  }

  /** @param {number | undefined} player */
  #choose(player) {
    this.#chosen = player;
    this.#onChange();
  }
}

/**
 * @param {RaceState} race
 * @param {Racer} racer
 * @param {boolean} turned
 */
function smallBoard({ rows, cols, walls }, { tiles }, turned) {
  /** @param {Cell[]} cells */
  const squares = (cells) =>
    cells.map(([row, col]) => `M${turned ? `${rows - 1 - row} ${col}` : `${col} ${row}`}h.84v.84h-.84z`).join("");
  const [across, down] = turned ? [rows, cols] : [cols, rows];
  return svg(
    "svg",
    { class: "small-board", viewBox: `-.4 -.4 ${across + 0.64} ${down + 0.64}`, "aria-hidden": "true" },
    svg("path", { d: squares(tiles.map(({ cell }) => cell)) }),
    svg("path", { class: "walls", d: squares(walls) }),
  );
}
