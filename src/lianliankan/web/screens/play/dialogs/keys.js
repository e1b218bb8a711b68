import { COMMANDS } from "../../../game/command-table.js";
import { openDialog } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { t, text } from "../../../ui/i18n.js";

/** @param {string[]} names the commands on offer */
export function openKeys(names) {
  const board = [
    ["keys.move", "←", "↑", "↓", "→"],
    ["keys.jump", "Shift", "→"],
    ["keys.edge", "Home", "End", "PgUp", "PgDn"],
    ["keys.pick", "Enter", t("keys.space")],
    ["keys.release", "Esc"],
    ["keys.light", t("keys.right_click")],
    ["keys.step", "←", "→"],
  ];
  const commands = Object.entries(COMMANDS).flatMap(([name, { key }]) =>
    key && names.includes(name) ? [[name, key]] : [],
  );
  /** @param {string[][]} rows */
  const list = (rows) =>
    h(
      "dl",
      { class: "keys" },
      ...rows.map(([label, ...keys]) =>
        h("div", {}, h("dt", {}, text(label)), h("dd", {}, ...keys.map((key) => h("kbd", {}, key)))),
      ),
    );
  const half = Math.ceil((board.length + commands.length) / 2) - board.length;
  const columns = [list([...board, ...commands.slice(0, half)]), list(commands.slice(half))];
  openDialog(
    "keys",
    [h("div", { class: "columns", tabindex: 0, role: "group", "aria-label": t("keys") }, ...columns)],
    "wide",
  );
}
