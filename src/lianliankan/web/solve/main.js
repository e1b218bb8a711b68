/** The Solve screen: takes in a picture, text or a drawing, and leads from there to the solution. */

import { blankDraft, fromServer, sizeOf } from "../editor/draft.js";
import editorStrings from "../editor/strings.js";
import { ApiError, api, errorText } from "../kit/api.js";
import { button, closeDialog, dialogIsOpen } from "../kit/controls.js";
import { byId, fill, h } from "../kit/dom.js";
import { addStrings, t, text } from "../kit/i18n.js";
import { announce, toast } from "../kit/notify.js";
import { onSettings } from "../kit/settings.js";
import { startScreen } from "../kit/shell.js";
import { isPicture, readableText, watchArrivals } from "./arrivals.js";
import { outline } from "./overlay.js";
import { boxAround, fileOf, sightingOf } from "./picture.js";
import { regionScreen } from "./region.js";
import { Review } from "./review.js";
import { solutionScreen } from "./solution.js";
import { startScreenOf } from "./start.js";
import strings from "./strings.js";
import { recall, remember } from "./work.js";

/** @import { Picture, Point } from "./picture.js" */
/** @import { Region } from "./region.js" */
/** @import { Marks } from "./start.js" */
/** @import { Work } from "./work.js" */

addStrings(editorStrings);
addStrings(strings);
await startScreen("solve");

/** @type {Review | undefined} */
let review;
/** @type {ReturnType<typeof solutionScreen> | undefined} */
let solution;
/** @type {WeakMap<Picture, Blob>} the file behind each preview, which may hold more detail */
const originals = new WeakMap();
let reading = new AbortController();

const start = startScreenOf({
  onFile: read,
  onDraw: (rows, cols) => open({ draft: blankDraft(rows, cols), doubtful: [], notes: [] }),
  onResume: goBack,
});
const screen = h("div");
const busy = h(
  "div",
  { class: "busy", hidden: true },
  h(
    "div",
    { class: "card" },
    h("span", { class: "spinner" }),
    text("solve.reading"),
    button("solve.cancel", () => reading.abort()),
  ),
);
fill(byId("main"), screen, busy);

/** @param {HTMLElement} element */
function show(element) {
  if (element !== solution?.element) {
    solution?.close();
    solution = undefined;
  }
  if (dialogIsOpen()) closeDialog();
  const isFirst = !screen.firstChild;
  fill(screen, element);
  scrollTo(0, 0);
  if (!isFirst) element.querySelector("h1")?.focus({ preventScroll: true });
}

function showStart() {
  start.reset(!!review);
  show(start.element);
}

function goBack() {
  if (review) show(review.element);
  else showStart();
}

/** @param {Work} work */
function open(work) {
  review?.close();
  remember(work);
  const opened = new Review(work, {
    onNew: showStart,
    onRegion: () => redrawRegion(opened.work),
    onShow(solved) {
      solution = solutionScreen(opened.work, solved, goBack);
      show(solution.element);
      solution.draw(opened.faces);
    },
  });
  review = opened;
  show(opened.element);
  opened.draw();
}

/**
 * Send a file to be read, while a notice shows. Resolves with nothing if the user gives up or brings another.
 * @param {string} path
 * @param {Blob} file
 * @param {Marks | Region} options
 */
async function send(path, file, options) {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  const query = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  busy.hidden = false;
  announce(t("solve.reading"));
  try {
    return await api("POST", `${path}?${new URLSearchParams(query)}`, file, { signal });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    busy.hidden = signal === reading.signal;
  }
}

/**
 * @param {Blob} file
 * @param {Marks} [marks]
 */
async function read(file, marks = {}) {
  const picture = await isPicture(file);
  try {
    if (picture) return await readPicture(file);
    const answer = await send("/workbench/text", file, marks);
    if (answer) open({ draft: fromServer(answer.board), doubtful: [], notes: answer.notes });
  } catch (error) {
    const message = errorText(error);
    const content = !picture && error instanceof ApiError && error.code === "bad_board" && (await readableText(file));
    showStart();
    if (content) start.refuseText(message, file, content);
    else start.refusePicture(message);
  }
}

/**
 * @param {Blob} file
 * @param {Region} [region]
 * @param {Work} [earlier] a reading of the same picture, whose rules carry over
 */
async function readPicture(file, region, earlier) {
  const answer = await send("/workbench/picture", file, region ?? {});
  if (!answer) return;
  const picture = { preview: answer.preview, width: answer.width, height: answer.height };
  originals.set(picture, file);
  if (!answer.reading) {
    const { left = 0.1, top = 0.1, right = 0.9, bottom = 0.9 } = region ?? {};
    return askForRegion(
      picture,
      [
        [left, top],
        [right, bottom],
      ],
      true,
      earlier,
    );
  }
  const { board, doubtful, homography } = answer.reading;
  const draft = fromServer({ ...board, rules: earlier?.draft.rules ?? board.rules });
  open({ draft, doubtful, notes: [], sighting: await sightingOf(picture, homography, draft, doubtful) });
}

/** @param {Work} work */
function redrawRegion(work) {
  if (!work.sighting) return;
  const { picture, homography } = work.sighting;
  const { rows, cols } = sizeOf(work.draft);
  const [x, y, width, height] = boxAround(outline(homography, rows, cols, 0.25));
  /** @type {(x: number, y: number) => Point} */
  const share = (x, y) => [x / picture.width, y / picture.height];
  askForRegion(picture, [share(x, y), share(x + width, y + height)], false, work);
}

/**
 * @param {Picture} picture
 * @param {[Point, Point]} corners
 * @param {boolean} notFound
 * @param {Work} [earlier]
 */
function askForRegion(picture, corners, notFound, earlier) {
  /** @param {Region} region */
  const onRead = (region) =>
    readPicture(originals.get(picture) ?? fileOf(picture), region, earlier).catch((error) => toast(errorText(error)));
  show(regionScreen(picture, corners, { notFound, onRead, onCancel: earlier ? goBack : showStart }));
}

watchArrivals(read);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") reading.abort();
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
  if (isUndo && review?.element.isConnected && !dialogIsOpen()) review.undo();
});
onSettings(async () => {
  await review?.draw();
  if (review) solution?.draw(review.faces);
});

const earlier = recall();
if (earlier) open(earlier);
else showStart();
