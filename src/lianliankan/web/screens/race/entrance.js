/** What stands before a room: the way in, and why there is none. */

import { HAS_ROOMS, Refusal } from "../../backend/index.js";
import { goTo } from "../../ui/back.js";
import { button } from "../../ui/controls.js";
import { address, byId, fill, h } from "../../ui/dom.js";
import { named, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { tabMemory } from "../../ui/memory.js";
import { errorText } from "../../ui/messages.js";
import { render } from "../../ui/render.js";
import { randomCode } from "./channels.js";

/** @import { RoomClosed, RoomWelcome } from "../../backend/wire.js" */
/** @import { Child } from "../../ui/dom.js" */

const NEW_CODE_LENGTH = 5;

/** @param {string} typed a code or a whole link, perhaps with the full stop of a chat message */
export const codeIn = (typed) => typed.match(/(?:^|#room=)\s*([a-z0-9]{4,32})[\s.,!?)。！]*$/i)?.[1].toUpperCase();

/**
 * The key of what a newcomer should know about the place that they got.
 * @param {RoomWelcome} welcome
 * @param {string} code
 */
export function arrivalNotice({ arrival, player, link }, code) {
  const isTyped = tabMemory.get("typed_code") === code;
  tabMemory.set("typed_code", "");
  if (arrival === "new") return isTyped && player === 1 ? "race.nobody_here" : undefined;
  if (arrival !== "seat") return link ? `race.${arrival}` : "race.own_room_gone";
}

/** @param {Child[]} content */
function showCard(...content) {
  const sign = h("span", { class: "entrance-sign" }, icon("flag"));
  render(byId("entrance"), h("section", { class: "card status-card" }, sign, ...content));
  byId("entrance").hidden = byId("main").hidden = false;
}

const practise = () => button("race.practise", () => goTo("#practice"));

/** @param {string} [problemKey] */
export function showEntrance(problemKey) {
  const code = h("input", { class: "input", required: true, ...named("race.code") });
  const about = h("p", { class: problemKey ? "problem" : "muted", role: "status" }, text(problemKey ?? "race.about"));
  Object.assign(code, { autocapitalize: "characters", autocomplete: "off", spellcheck: false });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const room = codeIn(code.value);
    about.className = room ? "muted" : "problem";
    if (!room) return fill(about, text("message.race.bad_code"));
    tabMemory.set("typed_code", room);
    goTo(`#room=${room}`);
  }
  const join = h(
    "form",
    { class: "field", onsubmit },
    h("span", { class: "caption" }, text("race.have_code")),
    h("div", { class: "copyable" }, code, button("race.join", null)),
  );
  const open = button("race.open", () => goTo(`#room=${randomCode(NEW_CODE_LENGTH)}`), {
    primary: true,
    icon: "plus",
  });
  showCard(
    h("h1", {}, text("race.title")),
    about,
    h("div", { class: "stack" }, HAS_ROOMS && open, practise(), HAS_ROOMS && join),
  );
}

/** @param {RoomClosed["error"]} [error] with none, the room could not be reached */
export function renderRefusal(error) {
  const why = error ? errorText(new Refusal({ error })) : text("race.unreachable");
  const again =
    error && !error.code.startsWith("bad_") && button("race.rejoin", () => location.reload(), { primary: true });
  const home = h("a", { class: "button", href: address("") }, text("nav.play"));
  showCard(h("p", { role: "alert" }, why), h("div", { class: "row" }, again, practise(), home));
}
