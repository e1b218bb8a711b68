/** What the tab keeps, so that a reload or a visit to the game loses neither the work nor the place in it. */

import { tabMemory } from "../../ui/memory.js";

/** @import { Framing } from "./region.js" */
/** @import { Work } from "./work.js" */

/** @typedef {"start" | "board" | "region" | "solution"} Place */
/**
 * @typedef {object} Stored
 * @property {Work[]} works every state of the work, from the oldest
 * @property {number} at the one on show
 * @property {Place} place
 * @property {string} typed the text in the box
 * @property {number} [rereading] the id of the work whose text is in the box, to be read differently
 * @property {Framing} [framing] the picture on which a region is being drawn
 */

const KEY = "solve.2";
const FIRST_KEY = "solve.1";
const PART = `${KEY}.part.`;
/** These are large, and many works share each. They are stored once, and left out where there is no room. */
const PARTS = ["picture", "source", "solved"];
const MOST_STEPS_EACH_WAY = 40;

/** @type {WeakMap<object, string>} */
const partKeys = new WeakMap();

/** @param {Stored} stored */
export function store({ works: all, at, ...rest }) {
  // The format calls a placement a "sighting".
  const works = all.map(({ placement, ...work }) => ({ ...work, sighting: placement }));
  /** @type {Map<string, object>} */
  const parts = new Map();
  /** @type {(name: string, value: any) => unknown} */
  const setAside = (name, value) => {
    if (!value || !PARTS.includes(name)) return value;
    const key = partKeys.get(value) ?? `${PART}${Math.random()}`;
    partKeys.set(value, key);
    parts.set(key, value);
    return key;
  };
  // The parts that are in use are met first, and so have the first claim to the room.
  JSON.stringify([works[at], rest], setAside);
  const inUse = new Set(parts.keys());
  const first = Math.max(0, at - MOST_STEPS_EACH_WAY);
  const text = JSON.stringify(
    { ...rest, works: works.slice(first, at + 1 + MOST_STEPS_EACH_WAY), at: at - first },
    setAside,
  );

  const storedParts = () => tabMemory.names().filter((key) => key.startsWith(PART));
  for (const key of [FIRST_KEY, ...storedParts()]) if (!parts.has(key)) tabMemory.remove(key);
  const [needed, spare] = [
    storedParts().filter((key) => inUse.has(key)),
    storedParts().filter((key) => !inUse.has(key)),
  ];
  put(KEY, text, [...needed, ...spare]);
  for (const key of inUse) if (!needed.includes(key)) put(key, JSON.stringify(parts.get(key)), spare);
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string[]} spare keys that make room for it if need be, from the last
 */
function put(key, text, spare) {
  while (!tabMemory.set(key, text) && spare.length > 0) tabMemory.remove(`${spare.pop()}`);
}

/** @returns {Partial<Stored>} */
export function load() {
  /** @type {Record<string, object | undefined>} */
  const parts = {};
  /** @type {(name: string, value: any) => unknown} */
  const takeBack = (name, value) => {
    if (PARTS.includes(name)) {
      // Version 0.1 named a part by its whole key.
      const key = `${value}`.replace("lianliankan.", "");
      parts[key] ??= tabMemory.parsed(key);
      if (parts[key]) partKeys.set(parts[key], key);
      return parts[key];
    }
    const lacks = { sighting: "picture", framing: "picture", answer: "solved" }[name];
    return typeof lacks === "string" && !value[lacks] ? undefined : value;
  };
  try {
    const text = tabMemory.get(KEY);
    const { works, ...rest } = text ? JSON.parse(text, takeBack) : fromFirstVersion();
    return {
      ...rest,
      works: works.map((/** @type {any} */ { sighting, ...work }) => ({ ...work, placement: sighting })),
    };
  } catch {
    return {};
  }
}

/** @returns {Partial<Stored>} */
function fromFirstVersion() {
  const work = tabMemory.parsed(FIRST_KEY);
  const notes = work.notes.map((/** @type {unknown} */ note) => (typeof note === "string" ? { text: note } : note));
  return { works: [{ ...work, notes, id: 0, from: work.sighting ? "picture" : "text" }], at: 0, place: "board" };
}
