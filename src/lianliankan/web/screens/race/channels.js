/** The two kinds of channel to a room. Both carry the same messages, and neither comes back by itself once it has dropped. */

import { call, HOME, Refusal } from "../../backend/index.js";

/** @import { ServerMessages, Join, ChannelRequest, operations } from "../../backend/wire.js" */

/** @typedef {ServerMessages["messages"][number]} ServerMessage */
/** @typedef {operations["send_message"]["requestBody"]["content"]["application/json"]} ClientMessage */
/** @typedef {{onMessage: (message: ServerMessage) => void, onDrop: () => void}} Listener */
/** @typedef {{send: (message: ClientMessage) => void, close: () => void}} Channel */
/** @typedef {(join: Join, listener: Listener) => Channel} OpenChannel */

const WATCH_MS = 1000;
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
 * @returns {OpenChannel}
 */
export const socketChannel = (code) => (join, listener) => {
  const socket = new WebSocket(new URL(`api/v1/rooms/${code}`, HOME).href.replace("http", "ws"));
  let receivedAt = performance.now();
  let askedAt = 0;

  /** @param {ClientMessage | Join} message */
  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  function close() {
    clearInterval(watchdog);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  function drop() {
    close();
    listener.onDrop();
  }
  // A phone that changes its network is told nothing.
  const watchdog = setInterval(() => {
    const now = performance.now();
    if (askedAt && now - askedAt > SILENCE_MS) drop();
    else if (!askedAt && now - receivedAt > SILENCE_MS) {
      askedAt = now;
      send({ type: "ping" });
    }
  }, WATCH_MS);
  socket.onopen = () => send(join);
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    [receivedAt, askedAt] = [performance.now(), 0];
    for (const message of JSON.parse(data)) listener.onMessage(message);
  };
  return { send, close };
};

/**
 * To a room of the player's own service, where there is no race server.
 * @param {Omit<ChannelRequest, "join">} place
 * @returns {OpenChannel}
 */
export const serviceChannel = (place) => (join, listener) => {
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
    if (code === "not_found") listener.onDrop();
    else listener.onMessage({ type: "closed", error: { code, message, detail } });
  }
  async function listen() {
    let { messages } = await call("open_channel", { channel, body: { ...place, join } }, { signal });
    for (let heard = 0; ; { messages } = await call("poll_messages", { channel, heard }, { signal })) {
      heard += messages.length;
      for (const message of messages) if (!signal.aborted) listener.onMessage(message);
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
