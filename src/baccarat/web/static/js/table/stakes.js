/** Your chips on the felt. They show at once, and come back if the server refuses them. */
import { cents, sum } from "../lib/format.js";
import { same } from "../lib/same.js";

/** @import {BetJson, PaidJson, SeatJson} from "#server" */
/** @import {State} from "./state.js" */
/** @typedef {Record<string, number>} Cents Stakes, by the names of their bets. */
/** @typedef {{before: Cents, after: Cents}} Move */

/** @param {State} state */
export function mySeat({ table, you }) {
  return table?.seats.find((seat) => seat.number === you?.seat);
}

/** @param {SeatJson["bets"]} stakes @returns {Cents} */
export function inCents(stakes = {}) {
  return Object.fromEntries(Object.entries(stakes).map(([name, stake]) => [name, cents(stake)]));
}

/** @param {State} state */
export function myStakes(state) {
  return state.unconfirmed ?? inCents(mySeat(state)?.bets);
}

/** @param {Cents} stakes */
export function totalOf(stakes) {
  return sum(Object.values(stakes));
}

/** @param {Cents} stakes @param {string} name A bet may be called "constructor". */
export function stakeOn(stakes, name) {
  return Object.hasOwn(stakes, name) ? stakes[name] : 0;
}

/** What the balance gained. Commission on a marker has yet to leave it. @param {PaidJson[]} paid */
export function paidOut(paid) {
  return sum(paid.map((each) => cents(each.net) + cents(each.marked)));
}

/** @param {State} state @param {BetJson} bet @param {number} chip A first is made up to the minimum. */
export function withChip(state, bet, chip) {
  const stake = Math.max(stakeOn(myStakes(state), bet.name) + chip, cents(bet.minimum));
  return { ...myStakes(state), [bet.name]: stake };
}

/**
 * The stakes that each button would leave, or null where it would do nothing.
 * @param {State} state @returns {Record<"undo" | "clear" | "repeat" | "double", Cents | null>}
 */
export function changes(state) {
  const [now, last, move] = [myStakes(state), inCents(state.you?.last_bets), state.moves.at(-1)];
  const doubled = Object.entries(totalOf(now) ? now : last).map(([bet, stake]) => [bet, 2 * stake]);
  return {
    // Another tab may have moved the chips since, and undoing would then wipe its bets too.
    undo: move && same(move.after, now) ? { ...move.before } : null,
    clear: totalOf(now) ? {} : null,
    repeat: totalOf(last) && !same(last, now) ? last : null,
    double: doubled.length ? Object.fromEntries(doubled) : null,
  };
}

/** @param {State} state @param {Cents} stakes @param {boolean} undoing @returns {State} */
export function moveChips(state, stakes, undoing) {
  const moves = undoing
    ? state.moves.slice(0, -1)
    : [...state.moves, { before: myStakes(state), after: stakes }];
  return { ...state, unconfirmed: stakes, moves, paid: [] };
}

/**
 * @param {State} state @param {Cents} stakes The very object that was moved.
 * @param {boolean} refused @returns {State}
 */
export function answerChips(state, stakes, refused) {
  const undone = refused && state.moves.find((move) => move.after === stakes);
  const moves = undone
    ? state.moves
        .filter((move) => move !== undone)
        .map((move) => (move.before === stakes ? { ...move, before: undone.before } : move))
    : state.moves;
  return { ...state, moves, unconfirmed: state.unconfirmed === stakes ? null : state.unconfirmed };
}
