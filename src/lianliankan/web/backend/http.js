/** The backend on a server. It outlasts a lost connection by sending the same request again. */

import { condition, Refusal } from "./contract.js";

export const HOME = new URL("../", import.meta.url);
export const READS_PICTURES = true;

const API = new URL("api/v1/", HOME);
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
  get_faces: "POST faces",
  get_settings: "GET settings",
  change_settings: "PATCH settings",
  get_records: "GET records",
  export_data: "GET backup",
  import_data: "POST backup",
  read_text: "POST workbench/text",
  read_picture: "POST workbench/picture",
  solve_board: "POST workbench/solve",
  explain_pair: "POST workbench/explain",
  write_file: "POST workbench/file",
};

/** @type {import("./contract.js").Call} */
export async function call(operation, args, { signal, patience = 120_000, parting } = {}) {
  const { body, game_id, ...query } = /** @type {Record<string, unknown>} */ (args);
  const [method, path] = ROUTES[operation].split(" ");
  const url = new URL(path.replace("{game_id}", `${game_id}`), API);
  for (const [name, value] of Object.entries(query)) if (value != null) url.searchParams.set(name, `${value}`);
  const request = { method, keepalive: parting, ...encode(body) };
  for (;;) {
    const timeout = AbortSignal.timeout(patience);
    const answer = await fetch(url, { ...request, signal: signal ? AbortSignal.any([signal, timeout]) : timeout })
      .then(async (response) => ({ ok: response.ok, text: await response.text() }))
      .catch(() => null);
    signal?.throwIfAborted();
    if (condition.online !== (answer !== null)) condition.set({ online: answer !== null });
    if (answer?.ok) return JSON.parse(answer.text);
    if (answer) throw new Refusal(answer.text.startsWith("{") ? JSON.parse(answer.text) : {});
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {unknown} body */
function encode(body) {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body, headers: { "Content-Type": "application/octet-stream" } };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}
