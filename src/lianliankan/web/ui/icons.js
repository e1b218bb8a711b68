/** Line icons on a 24 × 24 grid. */

import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bomb: "M10.5 8a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15 10l3-3M18 3v1M21 7h1M21 4l-.5.5M7.5 14.5a3 3 0 0 1 3-3",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4M12 15h.1",
  chat: "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6L7.5 20v-3.5H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5zM9 11c1.5 2 4.5 2 6 0",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  copy: "M10 8h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM4 15V7a3 3 0 0 1 3-3h8",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  flag: "M5.5 21V4M5.5 4.5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  fog: "M4.5 12.5A3.5 3.5 0 0 1 8 8a4.5 4.5 0 0 1 8.7.5 3 3 0 0 1 2.8 4zM3 16.5h14M8 20h13",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  heart: "M12 20C6 15.5 3.5 12.5 3.5 9a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.5-2.5 6.5-8.5 11z",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.2 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  keys: "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7.5 10h.1M12 10h.1M16.5 10h.1M8.5 14.5h7",
  link: "M3 15.5h5.5V21H3zM15.5 3H21v5.5h-5.5zM5.75 15.5V12h12.5V8.5",
  map: "M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  menu: "M4 7h16M4 12h16M4 17h10",
  muted: `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`,
  next: "M9 5l7 7-7 7",
  pause: "M8.5 5v14M15.5 5v14",
  picture:
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM4 17l5-5 7 8M14 17l3-3 3 3M15 8.5h.1",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  question: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 16.5v.1`,
  redo: "M15 4.5L19.5 9 15 13.5M19 9H10a5.25 5.25 0 0 0 0 10.5h4",
  restart: "M4.5 13a7.6 7.6 0 1 0 1.5-5.5M5 3.5V8h4.5",
  rewind: "M11.5 6v12L4 12zM20 6v12l-7.5-6z",
  settings:
    "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  shield: "M12 3l7.5 2.5v6c0 4.5-3 7.5-7.5 9.5-4.5-2-7.5-5-7.5-9.5v-6z",
  shuffle:
    "M3 7h2c6 0 6 10 12 10h4M3 17h2c1.5 0 2.7-.7 3.6-1.7M21 7h-4c-1.5 0-2.7.7-3.6 1.7M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: `${SPEAKER}M16 9a4.5 4.5 0 0 1 0 6M19 6.5a8.5 8.5 0 0 1 0 11`,
  star: "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1-5.4-4.9L9 8.6z",
  tiles: "M4 10h7v10H4zM13 10h7v10h-7zM12 2.5v5M9.5 5h5",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 4.5 3.8 5M17 6h3.5c0 3-1 4.5-3.8 5M12 14v6M8 20h8",
  undo: "M9 4.5L4.5 9 9 13.5M5 9h9a5.25 5.25 0 0 1 0 10.5h-4",
  warning: `${RING}M12 7.5V13M12 16.5v.1`,
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5l5 5M8 10.5h5M10.5 8v5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) => lineIcon(PATHS[name]);

/** @param {string} d path data on the 24 × 24 grid */
export const lineIcon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
