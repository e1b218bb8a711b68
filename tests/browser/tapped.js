/** Served in place of backend/index.js, so that a test can watch, hold up or change any call, on any backend. */

import { Refusal, call as send } from "./untapped.js";

export * from "./untapped.js";

Object.assign(globalThis, { asked: [], taps: {}, held: [], backend: { call } });

export async function call(operation, args, options) {
  const name = operation === "act" ? args.body.type : operation;
  const tap = taps[name]?.shift() ?? {};
  asked.push({ name, args });
  if (tap.hold) await new Promise((resolve) => held.push(resolve));
  if (tap.refuse) throw new Refusal({ error: tap.refuse });
  const answer = await send(operation, args, options);
  Object.assign(answer.event ?? answer, tap.change);
  return answer;
}
