/** The name under which the player races, and sends challenges. */

import { h } from "../ui/dom.js";
import { text } from "../ui/i18n.js";
import { browserMemory } from "../ui/memory.js";

const KEY = "own_name.1";
const LONGEST = 20;
const TYPING_MS = 400;

export const ownName = () => browserMemory.get(KEY) ?? "";

/** @param {(name: string) => Promise<boolean>} offer resolves with whether the name was accepted, and is to be kept */
export function nameField(offer) {
  const input = h("input", { class: "input", dir: "auto", maxlength: LONGEST, autocomplete: "nickname" });
  let offered = ownName();
  let timer = 0;
  input.value = offered;
  async function settle() {
    clearTimeout(timer);
    const name = input.value;
    if (name === offered) return;
    offered = name;
    if (await offer(name)) browserMemory.set(KEY, name);
  }
  input.addEventListener("change", settle);
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(settle, TYPING_MS);
  });
  return { input, field: h("label", { class: "field" }, h("span", { class: "caption" }, text("race.name")), input) };
}
