import { api, errorText, requestId } from "../../kit/api.js";
import { button, closeDialog, openDialog } from "../../kit/controls.js";
import { fill, h, isUpright } from "../../kit/dom.js";
import { t, text } from "../../kit/i18n.js";
import { icon } from "../../kit/icons.js";
import { screenLink } from "../../kit/shell.js";
import { shiftIcon } from "../../kit/shifts.js";
import { stat } from "../hud.js";
import { day, today } from "../words.js";
import { freePlayForm } from "./free-play.js";
import { modeChoice } from "./records.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { Table } from "../table.js" */
/** @import { Mode, Records, Summary } from "../types.js" */

/** @param {Table} table */
export function openNewGame(table) {
  const page = h("div", { class: "stack" });
  /** @param {Mode} mode */
  const show = (mode) => fill(page, ...PAGES[mode](table));
  const { mode: playing } = table.session.game;
  // There is no second board of the day, and an opened board has no successor.
  const mode = playing === "classic" ? playing : "free";
  openDialog("new_game", [modeChoice(mode, show), page], "wide");
  show(mode);
}

/**
 * @param {Table} table
 * @param {{mode: string} & Record<string, unknown>} request
 */
function start({ session }, request) {
  session.start(request);
  closeDialog();
}

/**
 * @param {string} noteKey
 * @param {string} key
 * @param {() => unknown} onclick
 */
const go = (noteKey, key, onclick) =>
  h("div", { class: "go" }, h("p", {}, text(noteKey)), button(key, onclick, { primary: true, icon: "play" }));

/** @type {Record<Mode, (table: Table) => Child[]>} */
const PAGES = {
  free: (table) => freePlayForm(table.choices, (request) => start(table, request)),

  classic(table) {
    const levels = table.choices.levels.map(({ level, shift }) => {
      const name = t(`shift.${shift}`);
      return h("li", { title: name }, shiftIcon(shift), `${level}`, h("span", { class: "visually-hidden" }, name));
    });
    /** @type {(name: import("../../kit/icons.js").IconName, key: string) => HTMLElement} */
    const fact = (name, key) => h("li", {}, icon(name), text(key));
    return [
      h("h3", {}, text("classic.title")),
      h("ol", { class: "levels" }, ...levels),
      h(
        "ul",
        { class: "facts" },
        fact("link", "classic.time"),
        fact("heart", "classic.lives"),
        fact("hint", "classic.stock"),
      ),
      go("classic.note", "classic.start", () => start(table, { mode: "classic", upright: isUpright() })),
    ];
  },

  daily(table) {
    const streaks = h("dl", { class: "stats totals" });
    api("GET", `/records?date=${today()}`).then((/** @type {Records} */ { streak }) => {
      fill(
        streaks,
        stat("daily.today", t(streak.today_won ? "daily.won" : "daily.open")),
        stat("stat.streak", `${streak.current}`),
        stat("stat.best_streak", `${streak.best}`),
      );
    }, reportError);
    return [
      h("h3", {}, day(today())),
      streaks,
      go("daily.note", "daily.start", () => start(table, { mode: "daily", date: today() })),
    ];
  },

  custom: (table) => [
    codeForm(table),
    unfinishedBoards(table),
    h("div", { class: "go" }, h("p", {}, text("custom.elsewhere")), screenLink("solve")),
  ],
};

/**
 * A wrong code is answered in the dialog, where it can be corrected.
 * @param {Table} table
 */
function codeForm({ session }) {
  const input = h("input", { class: "input", required: true, autocomplete: "off", "aria-label": t("custom.code") });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const game = await api("POST", "/games", { mode: "custom", code: input.value.trim(), request_id: requestId() });
      session.resume(game.id);
      closeDialog();
    } catch (error) {
      problem.textContent = errorText(error);
    }
  }
  const open = h("button", { class: "button primary" }, text("custom.open"));
  const caption = h("span", { class: "caption" }, text("custom.code"));
  return h("form", { class: "field", onsubmit }, caption, h("div", { class: "copyable" }, input, open), problem);
}

/** @param {Table} table */
function unfinishedBoards({ session }) {
  const list = h(
    "div",
    { class: "field menu", hidden: true },
    h("span", { class: "caption" }, text("custom.continue")),
  );
  api("GET", "/games").then((/** @type {{games: Summary[]}} */ { games }) => {
    for (const { id, title, rows, cols, tiles_left: tiles } of games.filter(({ mode }) => mode === "custom")) {
      const onclick = () => {
        session.resume(id);
        closeDialog();
      };
      const label = [title, `${rows} × ${cols}`, t("custom.left", { tiles })].filter(Boolean).join(" · ");
      list.append(h("button", { type: "button", class: "quiet-link", onclick }, icon("play"), h("span", {}, label)));
      list.hidden = false;
    }
  }, reportError);
  return list;
}
