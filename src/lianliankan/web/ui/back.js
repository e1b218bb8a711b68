/**
 * Back closes what is open, and leaves the page only when nothing is.
 *
 * Each open thing has an entry in the history, at the same address, which goes again when it is closed another way.
 * The screens hear of no step between these entries.
 */

/** @type {(() => void)[]} how to close each open thing, the topmost last */
let closers = [];
/** How many of these entries lie at and below the present one. */
let depth = 0;
let isTravelling = false;
/** @type {{from: string, to: string} | undefined} a change of address that the entries below have missed */
let readdressed;
/** Where to go once a step back has arrived, which would otherwise cancel it. */
let destination = "";

/** @returns {number} */
const storedDepth = () => history.state?.opened ?? 0;

/**
 * @param {() => void} close
 * @param {boolean} isOpen
 */
export function closeOnBack(close, isOpen) {
  closers = [...closers.filter((other) => other !== close), ...(isOpen ? [close] : [])];
  // One dialog often gives way to another, which then keeps its entry.
  queueMicrotask(matchHistory);
}

/** @param {string} to the page's address from now on, whatever is open */
export function replaceAddress(to) {
  if (depth > 0) readdressed = { from: location.href, to };
  history.replaceState(history.state, "", to);
}

/** @param {string} to takes the place of what is open */
export function goTo(to) {
  destination = isTravelling ? to : "";
  if (isTravelling) return;
  if (depth === 0) return location.assign(to);
  isTravelling = true;
  closeAllBut(0);
  location.replace(to);
}

/** @param {number} steps */
function goBack(steps) {
  isTravelling = true;
  history.go(-steps);
}

function matchHistory() {
  if (isTravelling) return;
  depth = storedDepth();
  if (depth > closers.length) return goBack(depth - closers.length);
  const below = depth > 0 ? history.state.below : history.state;
  while (depth < closers.length) history.pushState({ opened: ++depth, below }, "");
}

/** @param {number} kept */
function closeAllBut(kept) {
  for (const close of closers.splice(kept).reverse()) close();
}

addEventListener("popstate", (event) => {
  const [before, now, byPlayer] = [depth, storedDepth(), !isTravelling];
  isTravelling = false;
  if (before > 0 || now > 0) event.stopImmediatePropagation();
  // What this entry stood for is long closed.
  if (now > before) return goBack(now - before);
  if (location.href === readdressed?.from) history.replaceState(history.state, "", readdressed.to);
  if (now === 0) readdressed = undefined;
  if (byPlayer) closeAllBut(now);
  matchHistory();
  if (destination) goTo(destination);
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || link.target || depth === 0 || opensElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  goTo(link.href);
});

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  isTravelling = false;
  matchHistory();
});

// A reload has closed everything.
depth = storedDepth();
if (depth > 0) {
  history.replaceState(history.state.below, "");
  goBack(depth);
}
