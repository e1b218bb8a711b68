/** What stands around the board in a race, and over it: the caption, the figures and the countdown. */

import { dealingSign, drawTimeBar, stat } from "../../game/figures.js";
import { sounds } from "../../game/sounds.js";
import { duration, seenShift } from "../../game/words.js";
import { byId, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { render } from "../../ui/render.js";
import { shiftIcon } from "../../ui/shifts.js";
import { shownLayout } from "./board.js";
import { ownBoard, state, watched } from "./state.js";
import { boardTitle, comboSign, nameOf } from "./words.js";

/** @import { RoomState } from "../../backend/wire.js" */

const { room } = state;

/** @param {RoomState} roomState */
export function renderHud({ terms, phase }) {
  const [{ race, own, startsAt, isRacing }, other] = [room, watched()];
  const racer = other ?? own;
  const pairs = other?.pairs_left ?? (ownBoard()?.tiles.length ?? 0) / 2;
  const limit = terms.seconds * 1000;
  const left = race ? Math.max(0, limit - (performance.now() - startsAt)) : limit;
  const shift = race ? seenShift(terms.shift, shownLayout()) : terms.shift;
  const title = other ? t("race.watching_one", { name: nameOf(other) }) : boardTitle(terms);
  render(
    byId("caption"),
    h("span", {}, other ? icon("eye") : shiftIcon(shift)),
    h("div", {}, h("h1", {}, title), h("p", {}, t(`shift.${shift}`))),
  );
  render(
    byId("stats"),
    racer && stat("race.stat.place", racer.shield && icon("shield"), t(`race.place.${racer.place}`)),
    racer && stat("stat.pairs", comboSign(room.comboOf(racer)), `${pairs}`),
    stat("stat.left", duration(Math.ceil(left / 1000) * 1000)),
  );
  drawTimeBar(left, limit, isRacing);
  byId("scenery").style.setProperty("--cleared", (race && racer ? 1 - pairs / race.pairs : 0).toFixed(2));

  const count = Math.ceil((startsAt - performance.now()) / 1000);
  const isCounting = phase === "countdown" && count > 0;
  const sign = isCounting
    ? h("p", { class: "countdown", role: "timer", "data-key": count }, `${count}`)
    : phase === "countdown"
      ? dealingSign()
      : isRacing && own?.stuck_ms !== null && stuckSign();
  byId("overlay").hidden = !sign;
  if (render(byId("overlay"), sign) && isCounting) {
    sounds.hurry();
    announce(`${count}`);
  }
}

function stuckSign() {
  const seconds = Math.max(1, Math.ceil(room.lasts(room.own, "stuck_ms") / 1000));
  return h("p", { class: "waiting" }, icon("shuffle"), t("race.stuck"), h("b", {}, `${seconds}`));
}
