/** Says what happens in a race, and who did it. */

import { sounds } from "../../game/sounds.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/notify.js";
import { showBubble } from "./reactions.js";
import { ITEM_ICONS, nameOf, plainName, seatSign, termsSummary } from "./words.js";

/** @import { RaceItemUsed, RoomState } from "../../backend/wire.js" */
/** @import { Told } from "./lines.js" */
/** @import { Racer, Room } from "./room.js" */

const BRIEF_MS = 2200;

/**
 * @param {Room} room
 * @param {Told} message
 */
export function comment(room, message) {
  const racer = "racer" in message && room.racers.get(message.racer.player);
  if (!racer) return;
  const isOwn = racer === room.own;
  if (message.type === "struck") struck(room, racer, message);
  if (message.type === "rearranged" && isOwn && message.cause !== "item") {
    toast(t(message.cause === "stuck" ? "said.shuffled" : "race.rescued"), 2 * BRIEF_MS);
  }
  if (message.type === "paired" && racer.pairs_left === 0 && !isOwn) {
    toast(t(racer.place === 1 ? "race.first" : "race.cleared", { name: nameOf(racer) }));
  }
  if (message.type === "paired" && isOwn && racer.stuck_ms !== null) announce(t("race.stuck"));
}

/**
 * On a phone, what the host changes may be far below the fold.
 * @param {Room} room as it was before
 * @param {RoomState} next
 */
export function commentOnRoom({ state, me }, next) {
  if (!state || !me || me.player === state.host) return;
  if (JSON.stringify(state.terms) !== JSON.stringify(next.terms))
    toast(t("race.new_terms", { terms: termsSummary(next) }));
  const isUnseated = me.seat !== null && next.members.some(({ player, seat }) => player === me.player && seat === null);
  if (isUnseated) toast(t("race.just_watching"));
}

/**
 * @param {Room} room
 * @param {Racer} victim
 * @param {RaceItemUsed} strike
 */
function struck({ racers, own }, victim, { sender: senderId, item, blocked }) {
  const sender = racers.get(senderId);
  if (!sender) return;
  const values = { sender: nameOf(sender), name: nameOf(victim), item: t(`race.item.${item}`) };
  if (sender === victim) return showBubble(victim.player, icon(ITEM_ICONS[item]), h("b", {}, values.item));
  showBubble(
    victim.player,
    seatSign(sender.seat),
    h("b", {}, plainName(sender)),
    icon(blocked ? "shield" : ITEM_ICONS[item]),
  );
  if (victim === own) {
    sounds[blocked ? "hint" : "refuse"]();
    toast(t(blocked ? "race.you_blocked" : `race.hit.${item}`, values), BRIEF_MS);
  } else if (sender === own) toast(t(blocked ? "race.blocked" : "race.sent", values), BRIEF_MS);
}
