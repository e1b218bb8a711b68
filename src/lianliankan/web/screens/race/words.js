/** Players, terms and items put into words and signs. */

import { dotted, duration, shapeName } from "../../game/words.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";

/** @import { RaceHand, RoomMember, RoomState } from "../../backend/wire.js" */
/** @import { IconName } from "../../ui/icons.js" */

/** @typedef {Pick<RoomMember, "player" | "name" | "computer">} Who */
/** @typedef {RaceHand["items"][number]} Item */

/** @type {Record<Item, IconName>} */
export const ITEM_ICONS = {
  hint: "hint",
  bomb: "bomb",
  shield: "shield",
  reshuffle: "shuffle",
  fog: "fog",
  tiles: "tiles",
};

/** @param {Who} who */
export function plainName({ player, name, computer }) {
  return computer ? t(`race.strength.${computer}`) : name || t("race.player", { number: player });
}

/**
 * For use in a sentence, whose direction a right-to-left name must not change.
 * @param {Who} who
 */
export function nameOf(who) {
  const name = `\u2068${plainName(who)}\u2069`;
  return who.computer ? t("race.computer_of", { name }) : name;
}

/**
 * @param {Who} who
 * @param {boolean} isOwn
 */
export function nameTag(who, isOwn) {
  const label = isOwn ? "race.you" : who.computer && "race.computer";
  const sign = who.computer && icon("computer");
  return h("span", { class: "name" }, sign, h("bdi", {}, plainName(who)), label && h("small", {}, t(label)));
}

/** @param {number} combo */
export const comboSign = (combo) => combo > 0 && h("span", { class: "streak" }, `×${combo}`);

/** @param {number} seat */
export const seatSign = (seat) => h("span", { class: "seat-sign", "data-seat": seat }, `${seat + 1}`);

/** @param {RoomState["terms"]} terms */
export const boardTitle = ({ rows, cols, shape }) => (shape ? shapeName(shape) : `${rows} × ${cols}`);

/** @param {RoomState["terms"]} terms */
export const termsLine = (terms) =>
  dotted([
    t(`shift.${terms.shift}`),
    t(`difficulty.${terms.difficulty}`),
    duration(terms.seconds * 1000),
    t(terms.items ? "race.items.on" : "race.items.off"),
  ]);

/** @param {RoomState["terms"]} terms */
export const termsSummary = (terms) => dotted([boardTitle(terms), termsLine(terms)]);
