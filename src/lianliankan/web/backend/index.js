/** The page's one way to the game. Any module that exports a `Call` can stand behind it. */

export { connection, Refusal } from "./contract.js";
export { call } from "./http.js";
