/** Who is at the table, and what each is doing. */
import { button, byId, h, put } from "../lib/dom.js";
import { cents, money, signed } from "../lib/format.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";
import { sitOutButton } from "./leaving.js";
import { open } from "./opening.js";
import { crowded } from "./selectors.js";
import { inCents, totalOf } from "./stakes.js";

/** @import {SeatJson, SetupJson, StateJson} from "#server" */
/** @import {State} from "./state.js" */

const NO_BET = say("no-bet", "No bet");
const STATUS = {
  out: say("seat-sitting-out", "Sitting out"),
  // Translators: this player's connection has gone.
  away: say("seat-is-away", "Away"),
  ready: say("seat-is-ready", "Ready"),
};

/** @param {State} state @param {SetupJson} setup @param {StateJson} table */
export function renderSeats(state, setup, { seats }) {
  byId("company").dataset.size = crowded(state) ? "crowd" : sizeOf(seats.length);
  const boxes = seats.map((seat) => box(state, setup, seat));
  put(byId("seats"), ...boxes, !boxes.length && say("nobody-seated", "Nobody is seated."));
}

/** As seats.css names it. @param {number} seated */
function sizeOf(seated) {
  if (seated > 4) return "many";
  return seated > 2 ? "some" : "few";
}

/** @param {State} state @param {SeatJson} seat @returns {keyof typeof STATUS | null} */
function statusOf({ showing, table }, seat) {
  if (seat.sitting_out) return "out";
  if (seat.away) return "away";
  return seat.ready && !showing && !table?.turn ? "ready" : null;
}

/** @param {State} state @param {SetupJson} setup @param {SeatJson} seat */
function box(state, setup, seat) {
  const [mine, status] = [seat.number === state.you?.seat, statusOf(state, seat)];
  const [doing, briefly, staked] = doingOf(state, setup, seat);
  return h(
    "span",
    { class: `seat ${mine ? "mine" : ""} ${status ?? ""}`, title: doing },
    h("span", { class: "seat-initial", "aria-hidden": "true" }, initialsOf(seat.name)),
    h("bdi", {}, nameOf(state, seat)),
    status && h("span", { class: "seat-sign", role: "img", "aria-label": STATUS[status] }),
    h("span", { class: "seat-balance" }, money(chipsInHand(seat))),
    h("span", { class: "seat-bets" }, doing),
    h("span", { class: `seat-brief ${staked ? "staked" : ""}` }, briefly),
  );
}

/** "Guest 12" is 12, and "Anna" An. Wider scripts have room for one letter. @param {string} name */
function initialsOf(name) {
  return (name.match(/\d{1,2}$/) ?? name.match(/^(\p{LC}\p{Ll}|.)/u))?.[0];
}

/**
 * In full, and for a small box.
 * @param {State} state @param {SetupJson} setup @param {SeatJson} seat
 * @returns {[doing: string, briefly: string, staked?: boolean]}
 */
function doingOf(state, setup, seat) {
  const [status, paid] = [statusOf(state, seat), state.paidToSeats[seat.number]];
  const staked = totalOf(inCents(seat.bets));
  if (status && status !== "ready") return [STATUS[status], STATUS[status]];
  if (staked) return [betsOf(setup, seat), money(staked), true];
  if (paid === undefined) return [NO_BET, NO_BET];
  const briefly = paid ? signed(paid) : say("broke-even", "Broke even");
  return [say("last-coup-net", "Last coup: {net}", { net: signed(paid) }), briefly];
}

/** @param {SeatJson} seat */
function chipsInHand(seat) {
  return cents(seat.balance) - totalOf(inCents(seat.bets));
}

/** @param {State} state @param {{name: string, number: number | null}} seat */
export function nameOf({ you }, { name, number }) {
  // Isolated, so that a name written from right to left does not take "(you)" with it.
  const isolated = `\u2068${name}\u2069`;
  return number === you?.seat ? say("seat-yours", "{name} (you)", { name: isolated }) : name;
}

/** @param {SetupJson} setup @param {SeatJson} seat */
export function betsOf(setup, seat) {
  const placed = setup.rules.bets.filter((bet) => Object.hasOwn(seat.bets, bet.name));
  return series(
    placed.map((bet) => betAndStake(setup, { bet: bet.name, stake: seat.bets[bet.name] })),
  );
}

/** @param {SetupJson} setup @param {{bet: string, stake: string}} placed */
export function betAndStake({ rules }, { bet, stake }) {
  const label = rules.bets.find((each) => each.name === bet)?.label ?? bet;
  // Translators: as in "Banker 25.00".
  return say("seat-bet", "{bet} {stake}", { bet: label, stake: money(cents(stake)) });
}

/** All that a box is too small for. @param {State} state @param {SetupJson} setup @param {StateJson} table */
export function seatsDialog(state, setup, { seats, spectators }) {
  const rows = seats.map((seat) => {
    const [status, owed] = [statusOf(state, seat), cents(seat.owed)];
    const doing = series([status ? STATUS[status] : "", betsOf(setup, seat)]);
    const owes = owed > 0 && say("seat-owes", "Owes {amount}", { amount: money(owed) });
    return h(
      "li",
      {},
      h("div", {}, h("bdi", {}, nameOf(state, seat)), h("small", {}, doing)),
      h("div", { class: "figure" }, money(chipsInHand(seat)), h("small", {}, owes)),
    );
  });
  const free = setup.seats - seats.length;
  const held = Math.ceil(setup.seat_held / 60);
  const notes = paragraph(
    sayCount("seats-are-free", "{count} seat is free.", "{count} seats are free.", { count: free }),
    spectators > 0 &&
      sayCount("watching", "{count} person is watching.", "{count} people are watching.", {
        count: spectators,
      }),
    sayCount(
      "seat-held-for",
      "At a full table, a newcomer may take the place of anyone away or sitting out for {count} minute. Their balance is kept.",
      "At a full table, a newcomer may take the place of anyone away or sitting out for {count} minutes. Their balance is kept.",
      { count: held },
    ),
  );
  return [
    h("ul", { class: "rows" }, ...rows),
    h("p", { class: "soft" }, notes),
    h(
      "div",
      { class: "buttons" },
      button(say("invite-friends", "Invite friends"), () => open("invite")),
      sitOutButton(state),
    ),
  ];
}
