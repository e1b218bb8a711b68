import { choice, openDialog } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { count, t, text } from "../../../ui/i18n.js";
import { errorText } from "../../../ui/messages.js";
import { stat } from "../hud.js";
import { getRecords } from "../requests.js";
import { day, duration, shapeName } from "../words.js";

/** @import { Game, Records, Score } from "../../../backend/wire.js" */
/** @typedef {Game["mode"]} Mode */

/** @type {Mode[]} */
const MODES = ["classic", "free", "daily", "custom"];

/** @param {Game} game */
export async function openRecords(game) {
  const content = h("div", { class: "stack records" });
  openDialog("records", [content], "wide");
  try {
    const records = await getRecords();
    const page = h("div", { class: "stack" });
    /** @param {Mode} mode */
    const show = (mode) => fill(page, ...modeRecords(records, mode, game.id));
    fill(content, modeChoice(game.mode, show), page);
    show(game.mode);
  } catch (error) {
    fill(content, h("p", { class: "problem" }, errorText(error)));
  }
}

/**
 * @param {Mode} chosen
 * @param {(mode: Mode) => unknown} onchange
 */
export function modeChoice(chosen, onchange) {
  const field = choice("modes", MODES, { label: (mode) => [text(`mode.${mode}`)], chosen, onchange });
  field.querySelector("legend")?.classList.add("visually-hidden");
  field.classList.add("mode-choice");
  return field;
}

/**
 * @param {Records} records
 * @param {Mode} mode
 * @param {string} gameId
 */
function modeRecords({ statistics, tables, streak }, mode, gameId) {
  const { played = 0, won = 0, pairs = 0, elapsed_ms = 0 } = statistics.find((row) => row.mode === mode) ?? {};
  const own = tables.filter((table) => table.mode === mode);
  return [
    h(
      "dl",
      { class: "stats totals" },
      stat("stat.played", count(played)),
      stat("stat.won", count(won)),
      stat("stat.linked", count(pairs)),
      stat("stat.time", duration(elapsed_ms)),
      mode === "daily" && stat("stat.streak", count(streak.current)),
      mode === "daily" && stat("stat.best_streak", count(streak.best)),
    ),
    own.length === 0 && h("p", { class: "muted nothing-yet" }, text("records.none")),
    ...own.map(({ size, scores }) => scoreTable(mode, size, scores, gameId)),
  ];
}

/**
 * @param {Mode} mode
 * @param {string} size
 * @param {Score[]} scores
 * @param {string} gameId
 */
function scoreTable(mode, size, scores, gameId) {
  const classic = mode === "classic";
  const caption = classic ? t(`records.${size}`) : size.replace("x", " × ");
  const headings = ["records.place", "stat.time", "stat.score", "records.game", "records.date"];
  const rows = scores.map((score, index) => {
    const details = [
      classic && (score.won ? t("won.classic") : t("level.short", { level: score.level ?? 1 })),
      score.shape && shapeName(score.shape),
      !classic && score.difficulty && t(`difficulty.${score.difficulty}`),
      !classic && score.shift !== "none" && t(`shift.${score.shift}`),
    ];
    const assisted = score.assisted && h("span", { class: "badge" }, text("assisted"));
    return h(
      "tr",
      { "aria-current": score.game_id === gameId && "true" },
      h("td", {}, `${index + 1}`),
      h("td", { class: !classic && "ranked" }, duration(score.elapsed_ms)),
      h("td", { class: classic && "ranked" }, count(score.score)),
      h("td", {}, `${details.filter(Boolean).join(" · ")} `, assisted),
      h("td", {}, day(score.date ?? score.finished, "short")),
    );
  });
  const head = h("tr", {}, ...headings.map((key) => h("th", { scope: "col" }, text(key))));
  return h("table", { class: "scores" }, h("caption", {}, caption), h("thead", {}, head), h("tbody", {}, ...rows));
}
