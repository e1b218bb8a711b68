/** @type {import("../kit/i18n.js").StringTable} */
export default {
  "editor.tools": { en: "Tools", zh: "工具" },
  "editor.erase": { en: "Erase", zh: "擦除" },
  "editor.place": { en: "Place: {name}", zh: "放置：{name}" },
  "editor.turns": { en: "Most turns in a path", zh: "连线最多拐几次弯" },
};
