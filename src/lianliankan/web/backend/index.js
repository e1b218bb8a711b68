/** The page's one way to the game. `lianliankan site` puts the browser's own backend in the place of the server's. */

export { condition, Refusal } from "./contract.js";
export { call, HAS_ROOMS, HOME, isNewcomer, READS_PICTURES, STARTS_LATE, shipped, wake } from "./http.js";
