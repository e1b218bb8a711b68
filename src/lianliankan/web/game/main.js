/** Starts the game page: on the game in progress, or on the board in a share link. */

import { api, errorText, requestId } from "../kit/api.js";
import { button, closeDialog, openDialog } from "../kit/controls.js";
import { byId, h, isUpright } from "../kit/dom.js";
import { addStrings } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { applySettings, changeSettings, settings } from "../kit/settings.js";
import { mountShell } from "../kit/shell.js";
import { mastheadTools, modeTabs } from "./dock.js";
import { watchKeys } from "./keys.js";
import { showStorageNotices } from "./notices.js";
import { showRule } from "./rule.js";
import { Session } from "./session.js";
import strings from "./strings.js";
import { Table } from "./table.js";

/** The request for the board in the address, if there is one. The address is cleared, so that a reload resumes. */
function takeSharedBoard() {
  if (!location.hash.startsWith("#board=")) return null;
  const code = location.hash.slice("#board=".length);
  history.replaceState(null, "", location.pathname);
  return { mode: "custom", code };
}

async function start() {
  const visit = await api("POST", "/visit", { upright: isUpright() });
  const shared = takeSharedBoard();
  applySettings(visit.settings);
  showStorageNotices(visit.notices);
  const sharedGame =
    shared && (await api("POST", "/games", { ...shared, request_id: requestId() }).catch((e) => toast(errorText(e))));

  const session = new Session(sharedGame ?? visit.game);
  if (!settings.rule_seen && session.game.rules.turns === 2) showRule();
  byId("table").hidden = false;
  watchKeys(new Table(session, visit.choices));
  session.enqueue(() => session.adopt(session.game, { type: "opened" }));
  session.onUpdate(({ event }) => {
    if (event?.type === "moved" && !settings.rule_seen) changeSettings({ rule_seen: true });
  });
  addEventListener("hashchange", () => {
    const request = takeSharedBoard();
    if (!request) return;
    session.start(request);
    closeDialog();
  });
}

addStrings(strings);
mountShell(modeTabs, [mastheadTools]);
start().catch((error) =>
  openDialog("failed", [h("p", {}, errorText(error)), button("reload", () => location.reload(), { primary: true })]),
);
