// Plays in the page, on the page's own clock, so that no figure includes the way to the browser and back.
// It knows only data-cell and data-kind, as an outside program would.
(() => {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const tile = (name) => document.querySelector(`[data-cell="${name}"]`);
  const tiles = () => [...document.querySelectorAll("[data-cell][data-kind]")];
  const shows = (position) =>
    `${tiles()
      .map(({ dataset }) => `${dataset.cell}=${dataset.kind}`)
      .sort()}` === `${position}`;

  /** The time of the change to the page that makes this true. */
  const when = (condition) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never true: ${condition}`)), 90_000);
      function look() {
        const now = performance.now();
        if (!condition()) return;
        watcher.disconnect();
        clearTimeout(timer);
        resolve(now);
      }
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-cell"] });
      look();
    });

  /** Whether it has its face, and could be pressed. In a game that is taken up again, the first pick turns it over. */
  function isOffered(element) {
    if (!element?.querySelector("img")?.complete) return false;
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  /** Presses Ready if it is asked to. Gives the seconds from the link to the frame in which the pair leaves. */
  async function firstPair(pair) {
    let ready;
    while (!pair.every((name) => isOffered(tile(name)))) {
      if (performance.now() > 90_000) throw new Error(`${pair} never came on offer`);
      if (!ready) {
        ready = [...document.querySelectorAll("button:enabled")].find((one) => one.textContent.trim() === "Ready");
        ready?.click();
      }
      await painted();
    }
    await painted();
    const count = tiles().length;
    for (const name of pair) tile(name).click();
    await when(() => tiles().length < count);
    await painted();
    return performance.now() / 1000;
  }

  /** A move lasts from its second pick until its pair has left and the other tiles have their new cells. */
  async function play(steps, pauseMs) {
    const moves = [];
    for (const { pair, after } of steps) {
      tile(pair[0]).click();
      await sleep(pauseMs);
      const wasStarting = document.getElementById("starting")?.hidden === false;
      const [second, shown] = [tile(pair[1]), when(() => shows(after))];
      const pickedAt = performance.now();
      second.click();
      moves.push({ ms: (await shown) - pickedAt, wasStarting });
    }
    return moves;
  }

  globalThis.player = { play, waitFor: (position) => when(() => shows(position)) };
  const pair = new URLSearchParams(location.search).get("pair");
  if (pair) player.firstPair = firstPair(pair.split("-"));
})();
