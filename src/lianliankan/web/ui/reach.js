/** Who can open a link, as far as its address tells. */

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde][\da-f]{2}:.*|.+\.local|[\w-]+)$/;

/** @param {string} link */
export function reachOf(link) {
  const { hostname } = new URL(link);
  return THIS_COMPUTER.test(hostname) ? "computer" : THIS_NETWORK.test(hostname) ? "network" : "anywhere";
}
