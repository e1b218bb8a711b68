import { loadFaces } from "../board/faces.js";
import { LANGUAGES } from "../locales/languages.js";
import { choice, openDialog, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { catalogueFor, text } from "../ui/i18n.js";
import { changeSettings, onSettings, settings, THEMES, TILE_SETS } from "../ui/settings.js";
import { backupField } from "./backup.js";

/** @param {typeof settings.tile_set} tileSet */
function sample(tileSet) {
  const row = h("span", { class: "tile-sample" });
  loadFaces(["1", "2", "3"], tileSet).then((faces) => {
    for (const face of faces.values()) row.append(h("img", { src: face.url, alt: "" }));
  });
  return row;
}

/** @param {string} tag */
function languageName(tag) {
  if (tag === "auto") return text("settings.auto");
  return h("span", { lang: tag }, new Intl.DisplayNames(tag, { type: "language" }).of(tag));
}

/** The controls of the dialog, by the setting that each shows. */
let fields = {};

/** A setting may also change in another tab while the dialog is open. */
function showSettings() {
  const values = new Map(Object.entries({ ...settings, language: catalogueFor(settings.language) ?? "auto" }));
  for (const [name, field] of Object.entries(fields)) {
    const value = values.get(name);
    for (const input of field.querySelectorAll("input")) input.checked = value === true || value === input.value;
  }
}

onSettings(showSettings);

/** @param {string} [mode] that of the game on the table */
export function openSettings(mode = "none") {
  fields = {
    tile_set: choice("settings.tiles", TILE_SETS, {
      label: (name) => [sample(name), text(`settings.${name}`)],
      onchange: (tile_set) => changeSettings({ tile_set }),
      style: "cards",
    }),
    theme: choice("settings.theme", THEMES, {
      label: (name) => [text(`settings.${name}`)],
      onchange: (theme) => changeSettings({ theme }),
    }),
    language: choice("settings.language", ["auto", ...LANGUAGES], {
      label: (tag) => [languageName(tag)],
      onchange: (language) => changeSettings({ language }),
    }),
    sound: toggle("sound", false, (sound) => changeSettings({ sound })),
    winnable_sign: toggle(
      "settings.sign",
      false,
      (winnable_sign) => changeSettings({ winnable_sign, sign_mode: mode }),
      "settings.sign.note",
    ),
    turn_boards: toggle("settings.turn", false, (turn_boards) => changeSettings({ turn_boards }), "settings.turn.note"),
  };
  showSettings();
  openDialog("settings", [...Object.values(fields), backupField()]);
}
