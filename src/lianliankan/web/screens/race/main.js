/** The race screen: finds the room that the address names, and shows its lobby or its race. */

import { HAS_ROOMS, Refusal } from "../../backend/index.js";
import { sounds } from "../../game/sounds.js";
import { closeDialog } from "../../ui/controls.js";
import { address, byId, h } from "../../ui/dom.js";
import { text, worded } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { tabMemory } from "../../ui/memory.js";
import { errorText, toastError } from "../../ui/messages.js";
import { onSettings } from "../../ui/settings.js";
import { startScreen } from "../shell.js";
import { commentOnRoom } from "./commentary.js";
import { Connection } from "./connection.js";
import { arrivalNotice, codeIn, showEntrance, showShutDoor } from "./door.js";
import { randomCode, serviceWay, socketWay } from "./lines.js";
import { Lobby } from "./lobby.js";
import { placeBubbles, showReaction } from "./reactions.js";
import { Room } from "./room.js";
import { SETTLE_MS, Track } from "./track.js";

/** @import { Told, Way } from "./lines.js" */

const TICK_MS = 100;

/**
 * A room that only this tab knows of. A reload finds it again, if the service outlives the page.
 * @param {{rival?: "steady", challenge?: string}} purpose
 */
function enterOwnRoom(purpose) {
  const [hash, known] = (tabMemory.get("own_room") ?? "").split(" ");
  const room = hash === location.hash && known ? known : randomCode(16);
  tabMemory.set("own_room", `${location.hash} ${room}`);
  enter(room, serviceWay({ room, ...purpose }));
}

/**
 * @param {string} code
 * @param {Way} way
 */
function enter(code, way) {
  const room = new Room();
  const connection = new Connection(code, way, hear);
  const [lobby, track] = [new Lobby(code, room, connection), new Track(room, connection)];
  const lost = h(
    "p",
    { class: "offline", id: "lost", role: "status", hidden: true },
    icon("warning"),
    text("race.lost"),
  );
  document.body.append(lost);
  /** The results wait for the last pair to leave, and for the finger that picked it to lift. */
  let settledAt = 0;

  /** @param {Told} [message] */
  function hear(message) {
    if (message) {
      if (message.type === "room") commentOnRoom(room, message);
      room.apply(message);
      react(message);
      track.hear(message);
    }
    draw();
  }

  /** @param {Told} message */
  function react(message) {
    if (message.type === "welcome") lobby.notice = arrivalNotice(message, code) ?? lobby.notice;
    else if (message.type === "room" && message.phase === "countdown") lobby.notice = undefined;
    else if (message.type === "challenge") lobby.takeChallenge(message.text);
    else if (message.type === "answer" && message.number === null && message.error) {
      toastError(new Refusal({ error: message.error }));
    } else if (message.type === "reaction") {
      const who = room.state?.members.find(({ player }) => player === message.player);
      if (who) showReaction(who, message.reaction);
    } else if (message.type === "results" && !byId("track").hidden) {
      if (room.own?.pairs_left) sounds.lose();
      closeDialog();
      settledAt = performance.now() + SETTLE_MS;
      setTimeout(draw, SETTLE_MS + 10);
    }
  }

  function draw() {
    const { state, closed } = room;
    const isOn = state !== undefined && (state.phase !== "lobby" || performance.now() < settledAt);
    lost.hidden = !connection.isLost || !state;
    byId("door").hidden = true;
    byId("lobby").hidden = !state || isOn || !!closed;
    byId("track").hidden = !isOn || !!closed;
    document.body.classList.toggle("racing", !byId("track").hidden);
    if (closed) {
      const refusal = new Refusal({ error: closed });
      showShutDoor(
        worded(() => errorText(refusal)),
        !closed.code.startsWith("bad_"),
      );
    } else if (!state && connection.isLost) showShutDoor(text("race.unreachable"), false);
    if (state) byId("main").hidden = false;
    track.draw();
    if (!byId("lobby").hidden) lobby.draw();
    placeBubbles();
  }

  setInterval(() => track.drawFigures(), TICK_MS);
  onSettings(draw);
}

await startScreen("race");
addEventListener("hashchange", () => location.reload());
// The room has moved on since this page was put away.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const [, name, value] = location.hash.match(/^#(\w+)=?(.*)/) ?? [];
// Links of version 0.1 lead here.
if (name === "challenge") location.replace(address(location.hash));
else if (name === "room") {
  const room = codeIn(value);
  if (!room) showEntrance("message.race.bad_code");
  else enter(room, HAS_ROOMS ? socketWay(room) : serviceWay({ room }));
} else if (name === "practice" || !HAS_ROOMS) enterOwnRoom({ rival: "steady" });
else showEntrance();
