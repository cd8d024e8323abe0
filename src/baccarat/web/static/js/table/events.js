/** How each thing that happens at the table changes what the page shows. */
import { noRoads, withMarks } from "../lib/roads.js";
import { say } from "../lib/sentences.js";
import { paidOut } from "./stakes.js";

/** @import * as Server from "#server" */
/** @import {State, TableEvent} from "./state.js" */

const YOUR_SEAT_GONE = say(
  "your-seat-given-up",
  "You were away, so a newcomer has your seat. Your balance is kept.",
);

/** What lies on the table of one shoe, as far as the page has shown it. */
export function emptyFelt() {
  return {
    burn: /** @type {Server.ShoeOpenedEventJson | null} */ (null),
    felt: /** @type {Server.FeltJson | null} */ (null),
    roads: noRoads(),
    /** Your bets on the latest coup. */
    paid: /** @type {Server.PaidJson[]} */ ([]),
    /** What the latest coup paid each seat. */
    paidToSeats: /** @type {Record<number, number>} */ ({}),
  };
}

/** @param {State} state @param {TableEvent} event @returns {State} */
export function afterEvent(state, event) {
  const mine = "seat" in event && event.seat === state.you?.seat;
  switch (event.type) {
    case "shoe-opened":
      return told({ ...state, ...emptyFelt(), burn: event, news: [] }, event.text);
    case "felt":
      return { ...(isFreshCoup(state) ? cleared(state) : state), felt: event.felt };
    case "coup":
      return { ...state, roads: withMarks(state.roads, event.marks) };
    case "settled": {
      const { bet, stake, result, net, commission, marked, seat } = event;
      const paid = { bet, stake, result, net, commission, marked };
      return {
        ...state,
        paid: mine ? [...state.paid, paid] : state.paid,
        paidToSeats: {
          ...state.paidToSeats,
          [seat]: (state.paidToSeats[seat] ?? 0) + paidOut([paid]),
        },
      };
    }
    case "shoe-closed": {
      const [{ felt, roads, paid }, { number, standings }] = [state, event];
      const ended = felt && { number, felt, roads, paid, standings };
      return told({ ...state, ...emptyFelt(), ended, news: [], sideBetsOpen: false }, event.text);
    }
    case "cut-card":
      return told(state, event.text);
    case "markers":
      return mine ? told(state, event.text) : state;
    case "seat-given-up":
      return told(vacated(state, event.seat), mine ? YOUR_SEAT_GONE : event.text);
    case "left":
      return {
        ...vacated(state, event.seat),
        dialog: mine ? { name: "left", summary: event.summary } : state.dialog,
      };
    default:
      return state;
  }
}

/** Whether the next cards to move are the first of a coup. @param {State} state */
export function isFreshCoup({ felt }) {
  return felt?.winner !== null;
}

/** @param {State} state @returns {State} */
function cleared(state) {
  return {
    ...state,
    ...emptyFelt(),
    roads: state.roads,
    ended: null,
    news: [],
    sideBetsOpen: false,
  };
}

/** Whoever sits there next was paid nothing. @param {State} state @param {number} seat */
function vacated(state, seat) {
  const { [seat]: _, ...paidToSeats } = state.paidToSeats;
  return { ...state, paidToSeats };
}

/** @param {State} state @param {string | null} text @returns {State} */
function told(state, text) {
  return text ? { ...state, news: [...state.news.slice(-1), text] } : state;
}
