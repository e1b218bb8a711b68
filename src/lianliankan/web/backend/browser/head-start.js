/** Answers that are at hand before Python has started: the last position, or on a first visit the first level. */

import { APP } from "./places.js";
import { readOpening } from "./vault.js";

/** @typedef {{answer: any, adopt?: string[]}} Known `adopt` is the id and the save of a game that is not stored yet */

/** @param {string} name */
const shipped = (name) => fetch(new URL(`openings/${name}.json`, APP)).then((response) => response.json());

export async function headStart() {
  let opening = await readOpening().catch(() => undefined);
  const [visits, first] = await Promise.all([shipped("visits"), opening?.first !== false && shipped("first")]).catch(
    () => [],
  );
  // Another version's games have another shape, so Python has to give them.
  if (opening && opening.version !== visits?.wide.version) opening = { settings: opening.settings };
  let hasVisited = false;

  /**
   * @param {"wide" | "upright"} layout
   * @returns {Known | undefined}
   */
  function visit(layout) {
    if (hasVisited || !visits) return undefined;
    hasVisited = true;
    let adopt;
    if (first) {
      const { game, save, faces } = first;
      const id = crypto.getRandomValues(new Uint8Array(8));
      game.id = Array.from(id, (byte) => byte.toString(16).padStart(2, "0")).join("");
      opening = { settings: {}, ...opening, game, faces };
      adopt = [game.id, save];
    }
    const { game, settings } = opening ?? {};
    return game && { answer: { ...visits[layout], game, settings, notices: [] }, adopt };
  }

  /** @param {{kinds: string[], tile_set: string}} wanted */
  function faces({ kinds, tile_set }) {
    const known = opening?.faces;
    if (known?.tile_set !== tile_set || !kinds.every((kind) => Object.hasOwn(known.faces, kind))) return undefined;
    return { answer: { faces: Object.fromEntries(kinds.map((kind) => [kind, known.faces[kind]])) } };
  }

  let areSettingsChanged = false;
  return {
    /** @type {(operation: string, args: any) => Known | undefined} */
    answer(operation, args) {
      areSettingsChanged ||= operation === "change_settings";
      if (operation === "get_settings" && !areSettingsChanged) return { answer: opening?.settings ?? {} };
      if (operation === "list_games" && opening?.games) return { answer: { games: opening.games } };
      if (operation === "visit") return visit(args.body.upright ? "upright" : "wide");
      return operation === "get_faces" ? faces(args.body) : undefined;
    },
  };
}
