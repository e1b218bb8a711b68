/** Between rounds: the last results, the seats, the terms, the invitation, and Ready. */

import { HAS_ROOMS, Refusal } from "../../backend/index.js";
import { openChallenge } from "../../game/challenge.js";
import { nameField } from "../../game/name-field.js";
import { exactTime } from "../../game/words.js";
import { button, iconButton } from "../../ui/controls.js";
import { address, byId, fill, h } from "../../ui/dom.js";
import { named, t, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { copyable, sendButton } from "../../ui/sharing.js";
import { shiftIcon } from "../../ui/shifts.js";
import { reactionButtons } from "./reactions.js";
import { chart, headline, standings } from "./results.js";
import { openTerms } from "./terms.js";
import { boardTitle, ITEM_ICONS, nameOf, nameTag, seatSign, termsLine, termsSummary } from "./words.js";

/** @import { RoomMember, RoomState, RoomWelcome } from "../../backend/wire.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Room } from "./room.js" */

const STRENGTHS = /** @type {const} */ (["gentle", "steady", "swift"]);

export class Lobby {
  /** @type {string | undefined} the key of what became of the player's last seat */
  notice;
  #notice = h("p", { class: "notice", role: "status" });
  #results = h("section", { class: "card results" });
  #seats = h("div", { class: "stack" });
  #terms = h("section", { class: "card stack" });
  #invitation = h("section", { class: "card stack invitation" });
  #go = h("div", { class: "ready-bar" });
  #challenge = "";
  #name;
  #code;
  #room;
  #connection;

  /**
   * @param {string} code
   * @param {Room} room
   * @param {Connection} connection
   */
  constructor(code, room, connection) {
    this.#code = code;
    this.#room = room;
    this.#connection = connection;
    this.#name = nameField((name) => connection.ask({ type: "name", name }));
    const reactions = h("div", { class: "chips reactions", role: "group", ...named("race.react") });
    fill(reactions, ...reactionButtons(connection));
    const seats = h("section", { class: "card stack" }, this.#seats, this.#name.field, reactions);
    const side = h("div", { class: "stack" }, this.#invitation, this.#terms);
    fill(byId("lobby"), h("div", { class: "lobby-cards" }, this.#notice, this.#results, seats, side), this.#go);
  }

  /** @param {string} text the answer to a request for a challenge */
  takeChallenge(text) {
    this.#challenge = text;
  }

  draw() {
    const { state, welcome, results, me } = this.#room;
    if (!state || !welcome || !me) return;
    const hadFocus = byId("lobby").contains(document.activeElement);
    const isHost = state.host === me.player && state.ghost_ms === null;
    this.#name.input.placeholder = t("race.player", { number: me.player });
    byId("lobby").classList.toggle("alone", state.members.filter(({ computer }) => !computer).length < 2);

    this.#notice.hidden = !this.notice;
    redraw(this.#notice, [this.notice], () => [
      !!this.notice && t(this.notice),
      this.notice === "race.seat_in_use" && button("race.take_over", () => this.#connection.takeOver()),
    ]);
    this.#results.hidden = !results;
    if (redraw(this.#results, [results, me.player], () => this.#lastRound(me, state)) && results) {
      byId("lobby").firstElementChild?.scrollTo(0, 0);
      this.#results.querySelector("h2")?.focus({ preventScroll: true });
    }
    // Counted from the end, where the buttons that add rivals stay put.
    const buttons = () => [...this.#seats.querySelectorAll("button")].reverse();
    const focused = buttons().findIndex((each) => each.matches(":focus"));
    redraw(this.#seats, [state, me.player], () => this.#seatList(state, me, isHost));
    buttons()[focused]?.focus({ preventScroll: true });
    redraw(this.#terms, [state.terms, isHost], () => this.#termsCard(state, welcome, isHost));
    this.#invitation.hidden = !welcome.link && (HAS_ROOMS || state.ghost_ms !== null);
    redraw(this.#invitation, [welcome.link], () => this.#invite(welcome.link));
    const others = state.members.filter(({ seat, player }) => seat !== null && player !== me.player).length;
    redraw(this.#go, [me.seat, me.ready, me.wants_seat, !others, !results, state.terms], () =>
      this.#readyBar(me, others, state),
    );
    if (hadFocus && document.activeElement === document.body) this.#go.querySelector("p")?.focus();
  }

  /**
   * @param {RoomMember} me
   * @param {RoomState} state
   */
  #lastRound(me, { round, ghost_ms }) {
    const { results, welcome } = this.#room;
    if (!results) return [];
    const hasCleared = results.standings.some(({ player, pairs_left }) => player === me.player && !pairs_left);
    /** @param {string} name */
    const write = async (name) => {
      this.#name.input.value = name;
      const answers = [
        this.#connection.say({ type: "name", name }),
        this.#connection.say({ type: "challenge", round }),
      ];
      for (const answer of await Promise.all(answers)) if (answer?.error) throw new Refusal({ error: answer.error });
      return this.#challenge;
    };
    const label = ghost_ms === null ? "challenge" : "challenge.answer";
    const share = button(
      label,
      () => openChallenge(write, welcome?.link ? new URL("../", welcome.link).href : undefined),
      { icon: "flag" },
    );
    const title = h("h2", { tabindex: -1 }, headline(results, me.player));
    return [
      h(
        "div",
        { class: "stack" },
        title,
        results.timed_out && h("p", { class: "muted" }, t("race.timed_out")),
        standings(results, me.player),
        hasCleared && share,
      ),
      chart(results),
    ];
  }

  /**
   * @param {RoomState} state
   * @param {RoomMember} me
   * @param {boolean} isHost
   */
  #seatList(state, me, isHost) {
    const seated = state.members.filter(({ seat }) => seat !== null).sort((a, b) => Number(a.seat) - Number(b.seat));
    const watching = state.members.filter(({ seat }) => seat === null);
    const hasTally = state.members.some(({ wins }) => wins);
    const watch = iconButton("eye", "race.watch", () => this.#connection.ask({ type: "sit", on: false }));
    watch.classList.toggle("spacer", !seated.some(({ player, computer }) => player !== me.player && !computer));
    const rows = seated.map((member) => {
      const { player, ready, away, wins } = member;
      const status = away
        ? "race.away"
        : ready
          ? "race.is_ready"
          : player === state.host && player !== me.player && "race.host";
      const remove = iconButton("close", "close", () => this.#connection.ask({ type: "remove", player }));
      remove.title = remove.ariaLabel = t("race.remove", { name: nameOf(member) });
      delete remove.dataset.tLabel;
      return h(
        "li",
        { "data-player": player, class: away && "is-away" },
        seatSign(Number(member.seat)),
        nameTag(member, player === me.player),
        status && h("span", { class: "status" }, ready && !away && icon("check"), t(status)),
        hasTally && h("span", { class: "wins", title: t("race.tally", { wins }) }, icon("trophy"), `${wins}`),
        player === me.player ? watch : isHost ? remove : h("span", { class: "icon-button spacer" }),
      );
    });
    const rivals = STRENGTHS.map((strength) => {
      const onclick = () => this.#connection.ask({ type: "add_rival", strength });
      return h("button", { type: "button", class: "chip", onclick }, icon("plus"), t(`race.strength.${strength}`));
    });
    const watchers = watching.map((member) =>
      h("span", { "data-player": member.player }, nameTag(member, member.player === me.player)),
    );
    return [
      h("h1", {}, this.#title(state)),
      h("ul", { class: "seats" }, ...rows),
      watchers.length > 0 && h("p", { class: "watchers" }, icon("eye"), t("race.watching"), ...watchers),
      isHost &&
        seated.length < state.seats &&
        h("fieldset", { class: "field" }, h("legend", {}, t("race.add")), h("div", { class: "chips" }, ...rivals)),
    ];
  }

  /** @param {RoomState} state */
  #title({ ghost_ms }) {
    if (ghost_ms !== null) return t("challenge.beat", { time: exactTime(ghost_ms) });
    return this.#room.welcome?.link ? t("race.room", { code: this.#code }) : t("race.practise");
  }

  /**
   * @param {RoomState} state
   * @param {RoomWelcome} welcome
   * @param {boolean} isHost
   */
  #termsCard(state, { choices }, isHost) {
    const { terms } = state;
    const words = h("div", {}, h("h2", {}, boardTitle(terms)), h("p", { class: "muted" }, termsLine(state)));
    const change = isHost && button("race.change", () => openTerms(terms, choices, this.#connection));
    const items = Object.entries(ITEM_ICONS).map(([item, picture]) =>
      h("li", {}, icon(picture), h("span", {}, h("b", {}, t(`race.item.${item}`)), t(`race.item.${item}.note`))),
    );
    const help = [h("summary", {}, t("race.items.how")), h("p", {}, t("race.items.note")), h("ul", {}, ...items)];
    return [
      h("div", { class: "terms" }, shiftIcon(terms.shift), words, change),
      terms.items && h("details", { class: "item-help" }, ...help),
    ];
  }

  /** @param {string | null} link */
  #invite(link) {
    const title = h("h2", {}, t("race.invite"));
    if (!link) return [title, h("p", { class: "muted" }, t("race.no_server"))];
    const status = h("p", { class: "muted", role: "status" });
    const { input, field } = copyable("share.link", status);
    input.value = link;
    const qr = h("img", { class: "qr", src: address(`api/v1/rooms/${this.#code}/qr.svg`), alt: t("race.qr") });
    const code = h("p", { class: "muted" }, t("race.invite.how"), h("b", { class: "code" }, this.#code));
    return [
      h("div", { class: "scan" }, h("div", {}, title, code), qr),
      sendButton("race.invitation", input),
      field,
      status,
    ];
  }

  /**
   * A second press must not take Ready back, so that has a control of its own.
   * @param {RoomMember} me
   * @param {number} others in seats
   * @param {RoomState} state
   */
  #readyBar({ seat, ready, wants_seat }, others, state) {
    /** @type {(key: string, message: import("./lines.js").Said, primary?: boolean) => HTMLElement} */
    const control = (key, message, primary) => button(key, () => this.#connection.ask(message), { primary });
    /** @param {string} key */
    const note = (key) => h("p", { tabindex: -1 }, text(key));
    const leave = button("race.leave", () => this.#connection.leave());
    if (seat === null) {
      const sit = !wants_seat && control("race.sit", { type: "sit" }, true);
      return [leave, note(wants_seat ? "race.waiting_seat" : "race.just_watching"), sit];
    }
    if (ready) {
      const waiting = h("span", { class: "button set" }, icon("check"), text("race.is_ready"));
      return [
        control("cancel", { type: "ready", on: false }),
        note(others ? "race.waiting" : "race.need_rival"),
        waiting,
      ];
    }
    const go = control(this.#room.results ? "race.rematch" : "race.ready", { type: "ready" }, true);
    return [leave, others ? h("p", { tabindex: -1 }, termsSummary(state)) : note("race.need_rival"), go];
  }
}
