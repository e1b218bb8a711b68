/** The backend on a server. It outlasts a lost connection by sending the same request again. */

import { condition, Refusal } from "./contract.js";

export const HOME = new URL("../", import.meta.url);
export const READS_PICTURES = true;
export const HAS_ROOMS = false;

/** A server is always awake. */
export function wake() {}

const RETRY_MS = 700;

/** @type {Record<import("./contract.js").Operation, string>} */
const ROUTES = {
  visit: "POST visit",
  list_games: "GET games",
  start_game: "POST games",
  get_game: "GET games/{game_id}",
  act: "POST games/{game_id}/actions",
  get_outlook: "GET games/{game_id}/outlook",
  get_board: "GET games/{game_id}/board",
  get_challenge: "GET games/{game_id}/challenge",
  open_line: "POST lines/{line}",
  say: "POST lines/{line}/messages",
  hear: "GET lines/{line}/messages",
  get_faces: "POST faces",
  list_own_faces: "GET faces/own",
  add_own_face: "POST faces/own",
  remove_own_face: "DELETE faces/own/{face_id}",
  get_journey: "GET journey",
  get_settings: "GET settings",
  change_settings: "PATCH settings",
  get_records: "GET records",
  export_data: "GET backup",
  import_data: "POST backup",
  read_text: "POST workbench/text",
  decode_text: "POST workbench/decoded",
  read_picture: "POST workbench/picture",
  solve_board: "POST workbench/solve",
  explain_pair: "POST workbench/explain",
  write_file: "POST workbench/file",
};

/** @type {import("./contract.js").Call} */
export async function call(operation, args, options) {
  for (;;) {
    const reply = await ask(HOME, operation, args, options);
    if (condition.online !== (reply !== null)) condition.set({ online: reply !== null });
    if (reply) return reply();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * One try.
 * @param {URL} home
 * @param {import("./contract.js").Operation} operation
 * @param {unknown} args
 * @param {import("./contract.js").Options} [options]
 * @returns {Promise<(() => any) | null>} gives the answer or throws the refusal; null if the server is out of reach
 */
export async function ask(home, operation, args, { signal, patience = 120_000, parting } = {}) {
  const { body, game_id, line, face_id, ...query } = /** @type {Record<string, unknown>} */ (args);
  const [method, path] = ROUTES[operation].split(" ");
  const url = new URL(`api/v1/${path.replace(/\{\w+\}/, `${game_id ?? line ?? face_id}`)}`, home);
  for (const [name, value] of Object.entries(query)) if (value != null) url.searchParams.set(name, `${value}`);
  const timeout = AbortSignal.timeout(patience);
  const request = { method, keepalive: parting, signal: signal ? AbortSignal.any([signal, timeout]) : timeout };
  const answer = await fetch(url, { ...request, ...encode(body) })
    .then(async (response) => ({ ok: response.ok, text: await response.text() }))
    .catch(() => null);
  signal?.throwIfAborted();
  if (!answer) return null;
  return () => {
    if (answer.ok) return JSON.parse(answer.text);
    throw new Refusal(answer.text.startsWith("{") ? JSON.parse(answer.text) : {});
  };
}

/** @param {unknown} body */
function encode(body) {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body, headers: { "Content-Type": "application/octet-stream" } };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}
