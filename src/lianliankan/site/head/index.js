// Stands in each page itself, after its classic scripts. The build writes words.js.

import { guard } from "./gate.js";
import { WORDS } from "./words.js";

/** The catalogue for the first of the browser's languages that has one. */
function language() {
  const tags = Object.keys(WORDS);
  for (const tag of navigator.languages ?? [navigator.language]) {
    const wanted = tag.toLowerCase().replace(/^zh-(tw|hk|mo)/, "zh-hant");
    const alike = tags.filter((own) => own.split("-")[0] === wanted.split("-")[0]);
    if (alike.length > 0) return alike.find((own) => wanted.startsWith(own.toLowerCase())) ?? alike[0];
  }
  return "en";
}

const { app, early } = document.currentScript.dataset;
const tag = language();

// A newcomer's files are fetched beside the page's script, not after it. Whoever has a stored look has them already.
if (guard(WORDS[tag], new URL(app, location.href).href) && !document.documentElement.dataset.theme) {
  for (const name of [`locales/${tag}.json`, ...early.split(" ").filter(Boolean)]) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: app + name };
    document.head.appendChild(Object.assign(document.createElement("link"), link));
  }
}
