/** What stands before a room: the way in, and why there is none. */

import { HAS_ROOMS } from "../../backend/index.js";
import { button } from "../../ui/controls.js";
import { address, byId, fill, h } from "../../ui/dom.js";
import { named, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { randomCode } from "./lines.js";

/** @import { Child } from "../../ui/dom.js" */

export const CODE = "[A-Za-z0-9]{4,32}";
const NEW_CODE_LENGTH = 5;

/** @param {Child[]} content */
function showDoor(...content) {
  const sign = h("span", { class: "door-sign" }, icon("flag"));
  fill(byId("door"), h("section", { class: "card moment" }, sign, ...content));
  byId("door").hidden = byId("main").hidden = false;
}

/** @param {string} hash */
const visit = (hash) => location.assign(hash);
const practise = () => button("race.practise", () => visit("#practice"));

/** @param {string} [problemKey] */
export function showEntrance(problemKey) {
  const code = h("input", { class: "input", pattern: ` *${CODE} *`, required: true, ...named("race.code") });
  Object.assign(code, { autocapitalize: "characters", autocomplete: "off", spellcheck: false });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    visit(`#room=${code.value.trim().toUpperCase()}`);
  }
  const join = h(
    "form",
    { class: "field", onsubmit },
    h("span", { class: "caption" }, text("race.have_code")),
    h("div", { class: "copyable" }, code, button("race.join", null)),
  );
  const open = button("race.open", () => visit(`#room=${randomCode(NEW_CODE_LENGTH)}`), {
    primary: true,
    icon: "plus",
  });
  showDoor(
    h("h1", {}, text("race.title")),
    h("p", { class: problemKey ? "problem" : "muted" }, text(problemKey ?? "race.about")),
    h("div", { class: "stack" }, HAS_ROOMS && open, practise(), HAS_ROOMS && join),
  );
}

/**
 * @param {Child} why
 * @param {boolean} canRetry
 */
export function showShutDoor(why, canRetry) {
  const again = canRetry && button("race.rejoin", () => location.reload(), { primary: true });
  const home = h("a", { class: "button", href: address("") }, text("nav.play"));
  showDoor(h("p", { role: "alert" }, why), h("div", { class: "row" }, again, practise(), home));
}
