/** The Solve screen: takes in a picture, text or a drawing, and leads from there to the solution. */

import { Refusal } from "../../backend/index.js";
import { blankDraft, hasTiles } from "../../editor/draft.js";
import { closeDialog, dialogIsOpen } from "../../ui/controls.js";
import { byId, fill, h } from "../../ui/dom.js";
import { t, text, worded } from "../../ui/i18n.js";
import { errorText, toastError } from "../../ui/messages.js";
import { announce, dismissToast, toast } from "../../ui/notify.js";
import { onSettings } from "../../ui/settings.js";
import { startScreen } from "../shell.js";
import { fileOf, isPicture, watchArrivals } from "./arrivals.js";
import { bench } from "./bench.js";
import { keep, kept } from "./keeping.js";
import { Reader } from "./reader.js";
import { framingAround, regionScreen } from "./region.js";
import { Review } from "./review.js";
import { solutionScreen } from "./solution.js";
import { startScreenOf } from "./start.js";
import { newWork, withRulesOf } from "./work.js";

/** @import { Place } from "./keeping.js" */
/** @import { Framing } from "./region.js" */
/** @import { Region, TextOptions } from "./requests.js" */
/** @import { Work } from "./work.js" */

await startScreen("solve");

/** @type {Review | undefined} */
let review;
/** @type {ReturnType<typeof solutionScreen> | undefined} */
let solution;
const reader = new Reader();
const start = startScreenOf({
  onFile: read,
  onDraw: (rows, cols) => bring(newWork("drawing", blankDraft(rows, cols))),
  onResume: () => go("board"),
});
const screen = h("div");
fill(byId("main"), screen, reader.notice);

/** @param {Place} place becomes an entry in the browser's history, so that Back leads to the screen before */
function go(place) {
  if (place !== kept.place) history.pushState(place, "");
  show(place);
}

/** @param {Place} wanted shown if there is anything to show there, and else the nearest place */
function show(wanted) {
  solution?.close();
  solution = undefined;
  if (dialogIsOpen()) closeDialog();
  const [place, element] = screenFor(wanted);
  history.replaceState(place, "");
  keep({ place });
  const isFirst = !screen.firstChild;
  fill(screen, element);
  scrollTo(0, 0);
  if (!isFirst) element.querySelector("h1")?.focus({ preventScroll: true });
  draw();
}

/**
 * @param {Place} place
 * @returns {[Place, HTMLElement]}
 */
function screenFor(place) {
  const { work } = bench;
  const { framing } = kept;
  if (place === "region" && framing) {
    const onCancel = () => go(framing.rules ? "board" : "start");
    const onRead = (/** @type {Region} */ region) => reader.readAgain(framing, region).then(takeReading, toastError);
    return [place, regionScreen(framing, { onRead, onCancel })];
  }
  if (place === "start" || !work) {
    start.reset(!!work);
    return ["start", start.element];
  }
  if (review?.work.id !== work.id) {
    review?.close();
    review = new Review(work, {
      onStep: step,
      onNew,
      onReread,
      onRegion,
      onShow: () => go("solution"),
    });
  }
  if (place !== "solution" || !work.answer) return ["board", review.element];
  solution = solutionScreen(work, work.answer, () => go("board"));
  return [place, solution.element];
}

async function draw() {
  if (kept.place === "start" || kept.place === "region") return;
  await review?.draw();
  if (review) solution?.draw(review.faces);
}

/** @param {Work} work takes the bench */
function bring(work) {
  const earlier = bench.work;
  bench.change(work);
  go("board");
  if (earlier && hasTiles(earlier.draft)) toast(t("solve.replaced"));
}

/** @param {1 | -1} way */
function step(way) {
  if (!bench.canStep(way)) return;
  bench.step(way);
  dismissToast();
  announce(t(way < 0 ? "solve.undone" : "solve.redone"));
  if (bench.work?.id === review?.work.id) draw();
  else show("board");
}

/**
 * @param {Blob} file
 * @param {TextOptions} [options]
 * @param {number} [rereading] the id of the work that this is another reading of
 */
async function read(file, options = {}, rereading = undefined) {
  // A folder can be dropped like a file, and a file can vanish once it is chosen.
  const picture = await isPicture(file).catch(() => undefined);
  if (picture === undefined) return refuseFile(text("solve.unreadable"));
  const earlier = bench.work?.id === rereading ? bench.work : undefined;
  try {
    if (picture) takeReading(await reader.readPicture(file));
    else bring(withRulesOf(await reader.readText(file, options), earlier));
    start.settle(file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = worded(() => errorText(error));
    if (picture) return refuseFile(message);
    go("start");
    start.offerText(file, options, { refusal: message });
  }
}

/** @param {Node} message */
function refuseFile(message) {
  go("start");
  start.refuseFile(message);
}

/** @param {Work | Framing} reading a board, or the picture in which none was found */
function takeReading(reading) {
  if ("draft" in reading) return bring(reading);
  keep({ framing: reading });
  go("region");
}

function onNew() {
  start.settle();
  go("start");
}

/** @param {Work} work */
function onRegion({ sighting, draft }) {
  if (sighting) takeReading(framingAround(sighting, draft));
}

/** @param {Work} work */
function onReread({ id, source }) {
  if (!source) return;
  go("start");
  start.offerText(fileOf(source.data, source.name), source.options, { rereading: id });
}

watchArrivals(read);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") reader.stop();
  if (!(event.ctrlKey || event.metaKey) || kept.place !== "board" || dialogIsOpen()) return;
  const key = event.key.toLowerCase();
  if (key === "z") step(event.shiftKey ? 1 : -1);
  if (key === "y" && event.ctrlKey) step(1);
});
addEventListener("popstate", ({ state }) => {
  reader.stop();
  show(state ?? kept.place);
});
onSettings(draw);

show(history.state ?? (kept.place === "start" ? "board" : kept.place));
