/** What is known only of a built site. `lianliankan site` writes this module anew. */
export const BUILD = {
  /** Pyodide's folder, from the site's top. */
  runtime: "",
  /** What Python has to download before it starts. */
  bytes: 0,
  /** Pyodide's list of packages. */
  lock: {},
  /** Whether the host is `lianliankan serve`, and whether it reads screenshots. */
  rooms: false,
  pictures: false,
};
