/** What each kind looks like: a picture from the server, or else its name. */

import { api } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { language } from "../kit/i18n.js";
import { settings } from "../kit/settings.js";

/**
 * @typedef {object} Face
 * @property {string} [url] a picture; without one, the kind is shown by name
 * @property {"pictures" | "mahjong" | "photo"} [style] a photo covers its whole tile
 * @property {{en: string, zh: string}} [names] what a screen reader calls it; the kind by default
 * @property {{label: string, hue: number, number?: number}} [lettering]
 */
/** @typedef {Map<string, Face>} Faces */

const LONGEST_LABEL = 14;
const LONGEST_FACE_NAME = 40;
const GOLDEN_ANGLE = 137.5;
/** Latin, Greek and Cyrillic letters and signs that a tile's lettering does not tell apart. */
const LOOKALIKES =
  "Il|ΙІӀ O0ΟО oοо AΑА BΒВ CС EΕЕ HΗН JЈ KΚК MΜМ NΝ PΡР SЅ TΤТ XΧХ YΥ ZΖ aа cс eе iі jј pр sѕ vν xх yу -‐‑‒–−".split(
    " ",
  );

/** @type {Map<string, string>} */
const urls = new Map();
/** @type {Map<string, Faces>} */
const loaded = new Map();

/**
 * A face for every kind. The same question gives the same Map.
 * @param {string[]} kinds
 * @param {"pictures" | "mahjong"} [tileSet]
 * @returns {Promise<Faces>}
 */
export async function loadFaces(kinds, tileSet = settings.tile_set) {
  const question = JSON.stringify([tileSet, kinds]);
  const known = loaded.get(question);
  if (known) return known;

  const answer = await api("POST", "/faces", {
    kinds: kinds.filter((kind) => kind.length <= LONGEST_FACE_NAME),
    tile_set: tileSet,
  });
  const faces = namedFaces(kinds.filter((kind) => !answer.faces[kind]));
  for (const kind of kinds.filter((kind) => !faces.has(kind))) {
    const { svg, names } = answer.faces[kind];
    if (!urls.has(svg)) urls.set(svg, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
    faces.set(kind, { url: urls.get(svg), style: tileSet, names });
  }
  loaded.set(question, faces);
  return faces;
}

/** @param {string} name */
const graphemes = (name) => Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);

/**
 * The same text for all labels that look the same.
 * @param {string} label
 */
function lookOf(label) {
  const visible = label.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return Array.from(visible, (sign) => LOOKALIKES.find((group) => group.includes(sign))?.[0] ?? sign).join("");
}

/**
 * Faces that show kinds by name. Names that are cut short, or would look alike, also get a number.
 * @param {string[]} kinds
 * @returns {Faces}
 */
export function namedFaces(kinds) {
  /** @type {Faces} */
  const faces = new Map();
  const seen = new Set([""]);
  for (const [index, kind] of kinds.entries()) {
    const letters = graphemes(kind.replace(/[\s\p{Cc}]+/gu, " ").trim());
    const cut = letters.length > LONGEST_LABEL;
    const label = cut ? [...letters.slice(0, 6), "…", ...letters.slice(-4)].join("") : letters.join("");
    const look = lookOf(label);
    const number = cut || seen.has(look) ? index + 1 : undefined;
    seen.add(look);
    faces.set(kind, { lettering: { label, hue: (25 + index * GOLDEN_ANGLE) % 360, number } });
  }
  return faces;
}

/**
 * @param {string} kind
 * @param {Face} [face]
 */
export const faceName = (kind, face) => face?.names?.[language()] ?? kind;

/**
 * The ivory block of a tile, with its face.
 * @param {string} kind
 * @param {Face} [face]
 */
export function tileBody(kind, face) {
  if (face?.url) {
    const picture = h("img", { src: face.url, alt: "", draggable: "false" });
    return h("span", { class: `tile-body ${face.style ?? "pictures"}` }, picture);
  }
  const { label, hue, number } = face?.lettering ?? { label: kind, hue: 160 };
  const letters = graphemes(label);
  // Chinese characters and emoji are about twice as wide as Latin letters.
  const width = letters.reduce((sum, letter) => sum + (letter < "\u1100" ? 1 : 1.65), 0);
  const lines = width > 13 ? 3 : width > 6.7 ? 2 : 1;
  // A long word breaks into equal parts, not before its last letter.
  const perLine = label.includes(" ") ? letters.length : Math.ceil(letters.length / lines);
  const name = h("bdi", {}, ...letters.flatMap((letter, at) => [at > 0 && at % perLine === 0 && h("wbr"), letter]));
  name.normalize();
  const body = h("span", { class: "tile-body named" }, name, !!number && h("small", {}, `${number}`));
  body.style.setProperty("--hue", `${hue}`);
  body.style.setProperty("--letter-size", `${Math.min(0.54, 0.56 / lines, (1.2 * lines) / Math.max(width, 1))}`);
  return body;
}
