/** Small things that a browser remembers if it can. Where its storage is off, the page works without. */

import { HOME } from "../backend/index.js";

/** Several sites may share an origin, so a key begins with the site's path. first-paint.js knows this too. */
const OWN = `${HOME.pathname}lianliankan.`;
/** Version 0.1 stored its keys without the path. They are read until the site has its own. */
const SHARED = "lianliankan.";

/** @param {"localStorage" | "sessionStorage"} kind */
function memory(kind) {
  /** @type {<T>(use: (store: Storage) => T) => T | undefined} */
  const attempt = (use) => {
    try {
      return use(window[kind]);
    } catch {
      return undefined;
    }
  };
  /** @param {string} name */
  const get = (name) => attempt((store) => store.getItem(OWN + name) ?? store.getItem(SHARED + name)) || undefined;
  return {
    get,
    /** @type {(name: string) => any} */
    parsed: (name) => attempt(() => JSON.parse(get(name) ?? "")),
    /** @type {(name: string, value: string) => boolean} whether there was room. An empty value is none */
    set: (name, value) => attempt((store) => store.setItem(OWN + name, value) ?? true) ?? false,
    /** @param {string} name */
    remove: (name) => attempt((store) => [OWN, SHARED].map((start) => store.removeItem(start + name))),
    names: () =>
      (attempt(Object.keys) ?? []).flatMap((key) =>
        [OWN, SHARED].filter((start) => key.startsWith(start)).map((start) => key.slice(start.length)),
      ),
    /** @type {(name: string, listener: () => unknown) => void} for changes that other tabs make */
    watch: (name, listener) => addEventListener("storage", ({ key }) => key === OWN + name && listener()),
  };
}

export const browserMemory = memory("localStorage");
export const tabMemory = memory("sessionStorage");
