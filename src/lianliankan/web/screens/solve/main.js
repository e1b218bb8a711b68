/** The Solve screen: takes in a picture, text or a drawing, and leads from there to the solution. */

import { Refusal } from "../../backend/index.js";
import { blankDraft, fromWire, sizeOf } from "../../editor/draft.js";
import { button, closeDialog, dialogIsOpen } from "../../ui/controls.js";
import { byId, fill, h } from "../../ui/dom.js";
import { t, text, worded } from "../../ui/i18n.js";
import { Latest } from "../../ui/latest.js";
import { errorText, toastError } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { onSettings } from "../../ui/settings.js";
import { startScreen } from "../shell.js";
import { isPicture, watchArrivals } from "./arrivals.js";
import { outline } from "./overlay.js";
import { boxAround, fileOf, sightingOf } from "./picture.js";
import { regionScreen } from "./region.js";
import { readPicture, readText } from "./requests.js";
import { Review } from "./review.js";
import { solutionScreen } from "./solution.js";
import { startScreenOf } from "./start.js";
import { recall, remember } from "./work.js";

/** @import { Message } from "../../backend/wire.js" */
/** @import { Picture, Point } from "./picture.js" */
/** @import { Region, TextOptions } from "./requests.js" */
/** @import { Work } from "./work.js" */

await startScreen("solve");

/** @type {Review | undefined} */
let review;
/** @type {ReturnType<typeof solutionScreen> | undefined} */
let solution;
/** @type {WeakMap<Picture, Blob>} the file behind each preview, which may hold more detail */
const originals = new WeakMap();
const reading = new Latest();

const start = startScreenOf({
  onFile: read,
  onDraw: (rows, cols) => open({ draft: blankDraft(rows, cols), doubtful: [], notes: [] }),
  onResume: goBack,
});
const screen = h("div");
const busy = h(
  "div",
  { class: "busy", hidden: true },
  h("div", { class: "card" }, h("span", { class: "spinner" }), text("solve.reading"), button("cancel", stopReading)),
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

/**
 * @param {Work} work
 * @param {() => void} [onReread] where the text that it came from is at hand
 */
function open(work, onReread) {
  review?.close();
  remember(work);
  const opened = new Review(work, {
    onNew: showStart,
    onReread,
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

function stopReading() {
  reading.drop();
  busy.hidden = true;
}

/**
 * Wait for a reading while a notice shows. It never comes if the user gives up or brings another file.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} request
 */
function waitFor(request) {
  busy.hidden = false;
  announce(t("solve.reading"));
  return reading.ask(request).finally(stopReading);
}

/**
 * @param {Blob} file
 * @param {TextOptions} [options]
 */
async function read(file, options = {}) {
  const picture = await isPicture(file);
  /** @param {Node} [message] */
  const offerText = (message) => {
    showStart();
    start.offerText(file, options, message);
  };
  try {
    if (picture) return await openPicture(file);
    // What was typed or pasted is in UTF-8, and needs no guess.
    const encoding = file instanceof File ? options.encoding : "utf-8";
    const answer = await waitFor((signal) => readText(file, { ...options, encoding }, signal));
    open({ draft: fromWire(answer.board), doubtful: [], notes: answer.note_details }, () => offerText());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = worded(() => errorText(error));
    if (!picture) return offerText(message);
    showStart();
    start.refusePicture(message);
  }
}

/**
 * @param {Blob} file
 * @param {Region} [region]
 * @param {Work} [earlier] a reading of the same picture, whose rules carry over
 */
async function openPicture(file, region = {}, earlier = undefined) {
  const answer = await waitFor((signal) => readPicture(file, region, signal));
  const picture = { preview: answer.preview, width: answer.width, height: answer.height };
  originals.set(picture, file);
  if (!answer.reading) {
    const { left = 0.1, top = 0.1, right = 0.9, bottom = 0.9 } = region;
    return askForRegion(
      picture,
      [
        [left, top],
        [right, bottom],
      ],
      answer.problem_detail,
      earlier,
    );
  }
  const { board, doubtful, homography } = answer.reading;
  const draft = fromWire(board);
  if (earlier) draft.rules = earlier.draft.rules;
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
  askForRegion(picture, [share(x, y), share(x + width, y + height)], null, work);
}

/**
 * @param {Picture} picture
 * @param {[Point, Point]} corners
 * @param {Message | null} problem why no board was found
 * @param {Work} [earlier]
 */
function askForRegion(picture, corners, problem, earlier) {
  /** @param {Region} region */
  const onRead = (region) => openPicture(originals.get(picture) ?? fileOf(picture), region, earlier).catch(toastError);
  show(regionScreen(picture, corners, { problem, onRead, onCancel: earlier ? goBack : showStart }));
}

watchArrivals(read);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") stopReading();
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
