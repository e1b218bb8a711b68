/** Small things that a browser remembers if it can. Where its storage is off, the page works without. */

/** @param {"localStorage" | "sessionStorage"} store */
const memory = (store) => ({
  /** @param {string} name */
  get(name) {
    try {
      return window[store].getItem(`lianliankan.${name}`) || undefined;
    } catch {
      return undefined;
    }
  },
  /**
   * @param {string} name
   * @param {string} value empty to forget
   */
  set(name, value) {
    try {
      window[store].setItem(`lianliankan.${name}`, value);
    } catch {
      // It is forgotten.
    }
  },
});

export const browserMemory = memory("localStorage");
export const tabMemory = memory("sessionStorage");
