/** Short vibrations, where the device has them. */

import { settings } from "../ui/settings.js";

/** Milliseconds on, off, on. */
const PATTERNS = { pair: [12], refuse: [25, 50, 25], win: [20, 60, 20, 60, 60], lose: [80] };

/** @param {keyof typeof PATTERNS} occasion */
export function vibrate(occasion) {
  // Browsers refuse it until the player has touched the page.
  if (settings.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(PATTERNS[occasion]);
}
