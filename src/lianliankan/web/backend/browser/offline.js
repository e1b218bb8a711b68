/** Hands the site to its service worker, and tells of a new version. Plain HTTP has none, and works without. */

import { condition } from "../contract.js";
import { HOME } from "./places.js";

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register(new URL("service-worker.js", HOME)).catch(() => undefined);
  if (!registration) return;

  /** A new version waits until every tab of the old one is closed, or the player asks for it. */
  function offer() {
    if (!registration?.waiting || !workers.controller) return;
    condition.set({
      update() {
        if (!registration.waiting) return location.reload();
        workers.addEventListener("controllerchange", () => location.reload());
        registration.waiting.postMessage("take over");
      },
    });
  }
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
