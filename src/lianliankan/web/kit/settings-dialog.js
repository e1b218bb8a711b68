import { loadFaces } from "../board/faces.js";
import { choice, openDialog, toggle } from "./controls.js";
import { h } from "./dom.js";
import { text } from "./i18n.js";
import { changeSettings, settings } from "./settings.js";

/** @param {typeof settings.tile_set} tileSet */
function sample(tileSet) {
  const row = h("span", { class: "tile-sample" });
  loadFaces(["1", "2", "3"], tileSet).then((faces) => {
    for (const face of faces.values()) row.append(h("img", { src: face.url, alt: "" }));
  });
  return row;
}

export function openSettings() {
  openDialog("settings", [
    choice(
      "settings.tiles",
      [
        ["pictures", sample("pictures"), text("settings.pictures")],
        ["mahjong", sample("mahjong"), text("settings.mahjong")],
      ],
      settings.tile_set,
      (tile_set) => changeSettings({ tile_set }),
      "cards",
    ),
    choice(
      "settings.theme",
      [
        ["auto", text("settings.auto")],
        ["light", text("settings.light")],
        ["dark", text("settings.dark")],
      ],
      settings.theme,
      (theme) => changeSettings({ theme }),
    ),
    choice(
      "settings.language",
      [
        ["auto", text("settings.auto")],
        ["en", h("span", { lang: "en" }, "English")],
        ["zh", h("span", { lang: "zh-Hans" }, "简体中文")],
      ],
      settings.language,
      (language) => changeSettings({ language }),
    ),
    toggle("settings.sound", settings.sound, (sound) => changeSettings({ sound })),
    toggle(
      "settings.sign",
      settings.winnable_sign,
      (on) => changeSettings({ winnable_sign: on }),
      "settings.sign.note",
    ),
    toggle("settings.turn", settings.turn_boards, (on) => changeSettings({ turn_boards: on }), "settings.turn.note"),
  ]);
}
