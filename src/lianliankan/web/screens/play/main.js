/** The game screen: opens the game in progress or the board in a share link, and wires the parts together. */

import { condition } from "../../backend/index.js";
import { backups } from "../../settings/backup.js";
import { closeDialog, dialogIsOpen, dialogs } from "../../ui/controls.js";
import { byId } from "../../ui/dom.js";
import { toastError } from "../../ui/messages.js";
import { onSettings } from "../../ui/settings.js";
import { giveUp, startScreen } from "../shell.js";
import { drawBriefing, watchForNewcomer } from "./briefing.js";
import { Clock } from "./clock.js";
import { Commands } from "./commands.js";
import { drawCurtain } from "./curtain.js";
import { drawDock, mountDock } from "./dock.js";
import { drawFigures, drawHud } from "./hud.js";
import { watchKeys } from "./keys.js";
import { showStorageNotices, watchNotices } from "./notices.js";
import { startGame, visit } from "./requests.js";
import { Session } from "./session.js";
import { drawSign } from "./sign.js";
import { SolutionViewer } from "./solution.js";
import { Table } from "./table.js";
import { VerdictWatch } from "./verdict.js";

/** The request for the board in the address, if there is one. The address is cleared, so that a reload resumes. */
function takeSharedBoard() {
  if (!location.hash.startsWith("#board=")) return undefined;
  const code = location.hash.slice("#board=".length);
  history.replaceState(null, "", location.pathname);
  return /** @type {const} */ ({ mode: "custom", code });
}

function draw() {
  const { game, dealing, positionId, faces } = session;
  const { layout } = table.view;
  const outcome = table.settling || viewer.showing ? "playing" : clock.waiting ? "waiting" : game.status;
  const moment = dealing ? "dealing" : clock.paused ? "paused" : outcome;
  table.draw();
  drawHud(game, dealing, layout);
  drawBriefing(game, moment, layout);
  drawFigures(game, clock);
  drawSign(game, watch.known, commands);
  drawDock(game, clock.paused || clock.waiting, layout, commands);
  const lostFocus = drawCurtain(moment, { game, positionId, faces, layout, commands, reason: watch.known.reason });
  if (lostFocus) table.view.focus();
}

await startScreen("play");
const { game, notices, choices } = await visit().catch(giveUp);
showStorageNotices(notices);
condition.addEventListener("change", () => showStorageNotices(condition.notices.splice(0)));
const shared = takeSharedBoard();

const session = new Session((shared && (await startGame(shared).catch(toastError))) ?? game);
// What stands above the board comes first, so that tiles appear in their final places.
watchForNewcomer(session);
watchNotices(session);
const clock = new Clock(session, draw);
const watch = new VerdictWatch(session, () => queueMicrotask(draw));
const table = new Table(session, clock, draw);
const viewer = new SolutionViewer(session, clock, () => table.view.focus());
const commands = new Commands({ session, clock, viewer, choices, view: table.view, picker: table.picker });
mountDock(commands);
watchKeys(commands, viewer);
byId("table").hidden = false;

session.onUpdate(draw);
session.onUpdate(() => session.dealing && closeDialog());
setInterval(() => drawFigures(session.game, clock), 200);
onSettings(() => session.repaint());
dialogs.addEventListener("change", () => {
  viewer.player.pause();
  clock.hold("dialog", dialogIsOpen());
  if (!dialogIsOpen() && document.activeElement === document.body) table.view.focus();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) session.refresh();
  clock.hold("hidden", document.hidden);
});
addEventListener("focus", () => session.refresh());
backups.addEventListener("imported", () => session.revisit());
addEventListener("hashchange", () => {
  const request = takeSharedBoard();
  if (request) session.start(request);
});
