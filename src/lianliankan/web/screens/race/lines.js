/** The two ways to a room. Both carry the same messages, and neither comes back by itself once it has dropped. */

import { call, HOME, Refusal } from "../../backend/index.js";

/** @import { ServerMessages, Join, ChannelRequest, operations } from "../../backend/wire.js" */

/** @typedef {ServerMessages["messages"][number]} Told */
/** @typedef {operations["send_message"]["requestBody"]["content"]["application/json"]} Said */
/** @typedef {{told: (message: Told) => void, dropped: () => void}} Ear */
/** @typedef {{send: (message: Said) => void, close: () => void}} Line */
/** @typedef {(join: Join, ear: Ear) => Line} Way */

const PULSE_MS = 1000;
/** After this long a silence the server is asked for a sign of life, and after as long again it counts as lost. */
const SILENCE_MS = 4000;

/** Letters and digits that are not mistaken for each other, and spell no words. */
const SIGNS = "BCDFGHJKLMNPQRSTVWXZ23456789";

/** @param {number} length */
export const randomCode = (length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => SIGNS[byte % SIGNS.length]).join("");

/**
 * To a room of the server that this page came from.
 * @param {string} code
 * @returns {Way}
 */
export const socketWay = (code) => (join, ear) => {
  const socket = new WebSocket(new URL(`api/v1/rooms/${code}`, HOME).href.replace("http", "ws"));
  let heardAt = performance.now();
  let askedAt = 0;

  /** @param {Said | Join} message */
  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  function close() {
    clearInterval(pulse);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  function drop() {
    close();
    ear.dropped();
  }
  // A phone that changes its network is told nothing.
  const pulse = setInterval(() => {
    const now = performance.now();
    if (askedAt && now - askedAt > SILENCE_MS) drop();
    else if (!askedAt && now - heardAt > SILENCE_MS) {
      askedAt = now;
      send({ type: "ping" });
    }
  }, PULSE_MS);
  socket.onopen = () => send(join);
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    [heardAt, askedAt] = [performance.now(), 0];
    for (const message of JSON.parse(data)) ear.told(message);
  };
  return { send, close };
};

/**
 * To a room of the player's own service, where there is no race server.
 * @param {Omit<ChannelRequest, "join">} place
 * @returns {Way}
 */
export const serviceWay = (place) => (join, ear) => {
  const channel = randomCode(20);
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {Promise<unknown>} */
  let sent = Promise.resolve();

  /** @param {unknown} error */
  function fail(error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    closing.abort();
    const { code, message, detail } = error;
    if (code === "not_found") ear.dropped();
    else ear.told({ type: "closed", error: { code, message, detail } });
  }
  async function listen() {
    let { messages } = await call("open_channel", { channel, body: { ...place, join } }, { signal });
    for (let heard = 0; ; { messages } = await call("poll_messages", { channel, heard }, { signal })) {
      heard += messages.length;
      for (const message of messages) if (!signal.aborted) ear.told(message);
    }
  }
  listen().catch(fail);
  return {
    send(body) {
      sent = sent.then(() => call("send_message", { channel, body }, { signal })).catch(fail);
    },
    close: () => closing.abort(),
  };
};
