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

/** Hands each answer to the page's first fetch of it. WebKit would download a preloaded file a second time. */
function fetchEarly(addresses) {
  const { fetch } = window;
  const begun = new Map(addresses.map((address) => [address, fetch(address)]));
  for (const answer of begun.values()) answer.catch(() => {});
  window.fetch = (address, options) => {
    const answer = begun.get(`${address}`);
    begun.delete(`${address}`);
    return answer ?? fetch(address, options);
  };
}

const { dataset } = document.currentScript;
const [app, tag] = [new URL(dataset.app, location.href).href, language()];

// A newcomer's files are fetched beside the page's script, not after it. Whoever has a stored look has them already.
if (guard(WORDS[tag], app) && !document.documentElement.dataset.theme) {
  fetchEarly([`locales/${tag}.json`, ...dataset.early.split(" ").filter(Boolean)].map((name) => app + name));
}
