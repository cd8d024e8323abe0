/** All that the table page knows, and how each action changes it. Nothing here touches the page. */
import { afterEvent, emptyFelt } from "./events.js";
import { answerChips, moveChips } from "./stakes.js";

/** @import * as Server from "#server" */
/** @import {Price} from "../lib/prices.js" */
/** @import {Settings} from "../lib/settings.js" */
/** @import {Cents, Move} from "./stakes.js" */
/** @typedef {Server.SummaryJson & {no_expected?: string}} Summary */
/** @typedef {{bet?: string, dialog?: Dialog}} Lacking What a dialog has put off; or with none, a bet's edge. */
/** @typedef {Server.TableJson["legal"][number]} OrderName */
/** @typedef {Server.UpdateJson["events"][number]} TableEvent */
/**
 * @typedef {{name: "menu" | "seats" | "roads" | "coup" | "leave" | "end-shoe"}
 *   | {name: "left", summary: Summary}
 *   | {name: "history", shoe: Server.ShoeHistoryJson}
 *   | {name: "odds", odds: Server.OddsJson}
 *   | {name: "invite", invitation: Server.Invitation}
 *   | {name: "shoes", closed: Server.ClosedShoeJson[]}} Dialog
 */
/**
 * With rule sets to choose from, it opens a table. Without, it offers a seat at this one.
 * @typedef {{ruleSets?: Server.OfferedRulesJson[], error?: string}} Lobby
 */
/**
 * What only this page decides.
 * @typedef {Pick<State, "settings" | "roomy" | "chip" | "busy" | "sideBetsOpen" | "dialog" | "lobby">} Choices
 */
/**
 * @typedef {{type: "enter", token: string, left?: Server.SummaryJson}
 *   | {type: "table", message: Server.TableJson, at: number}
 *   | {type: "event", event: TableEvent}
 *   | {type: "update", message: Server.UpdateJson, at: number}
 *   | {type: "connection", lost: string | null}
 *   | {type: "hash-changed"}
 *   | {type: "tick", at: number}
 *   | {type: "chips", stakes: Cents, undoing?: boolean}
 *   | {type: "chips-answered", stakes: Cents, refused: boolean}
 *   | {type: "next-shoe"}
 *   | {type: "edge", token: string, bet: string, price: Price}
 *   | {type: "dialog-priced", was: Dialog, now: Dialog}
 *   | {type: "choose", choices: Partial<Choices>}} Action
 */
/** @typedef {ReturnType<typeof startingState>} State */

/** @param {Settings} settings */
export function startingState(settings) {
  return {
    token: "",
    /** Why there is no connection, if it has been lost. */
    lost: /** @type {string | null} */ (null),
    hashChanged: false,

    setup: /** @type {Server.SetupJson | null} */ (null),
    /** The full-shoe prices of the bets on cards, as they come. */
    prices: /** @type {Map<string, Price>} */ (new Map()),
    table: /** @type {Server.StateJson | null} */ (null),
    you: /** @type {Server.YouJson | null} */ (null),
    kept: /** @type {Server.KeptJson | null} */ (null),
    legal: /** @type {OrderName[]} */ ([]),
    /** When the clock runs out, by `performance.now()`. */
    deadline: /** @type {number | null} */ (null),
    seconds: /** @type {number | null} */ (null),

    /** True while events are being shown, and so are ahead of `table`. */
    showing: false,
    ...emptyFelt(),
    news: /** @type {string[]} */ ([]),
    /** The end of a shoe stays up until you move on, or the next one deals a coup. */
    ended: /** @type {Server.EndedShoeJson | null} */ (null),
    lastEndSeen: 0,

    /** Your chips, while the server has yet to answer. */
    unconfirmed: /** @type {Cents | null} */ (null),
    moves: /** @type {Move[]} */ ([]),

    settings,
    /** Whether the screen has room for side bets on the felt. */
    roomy: false,
    chip: 0,
    /** From pressing a button to its answer, so that a double tap counts once. */
    busy: false,
    sideBetsOpen: false,
    dialog: /** @type {Dialog | null} */ (null),
    lobby: /** @type {Lobby | null} */ (null),
  };
}

/** @param {State} state @param {Action} action @returns {State} */
export function reduce(state, action) {
  switch (action.type) {
    case "enter": {
      const { settings, roomy, chip, lobby } = state;
      const dialog = action.left
        ? { name: /** @type {const} */ ("left"), summary: action.left }
        : null;
      return { ...startingState(settings), roomy, chip, lobby, dialog, token: action.token };
    }
    case "table":
      return caughtUp(laidOut(state, action.message), action.message, action.at);
    case "event":
      return afterEvent({ ...state, showing: true }, action.event);
    case "update":
      return caughtUp(state, action.message, action.at);
    case "connection":
      return state.lost === action.lost ? state : { ...state, lost: action.lost };
    case "hash-changed":
      return { ...state, hashChanged: true };
    case "tick": {
      const seconds = secondsUntil(state.deadline, action.at);
      return seconds === state.seconds ? state : { ...state, seconds };
    }
    case "chips":
      return moveChips(state, action.stakes, Boolean(action.undoing));
    case "chips-answered":
      return answerChips(state, action.stakes, action.refused);
    case "next-shoe":
      return movedOn(state);
    case "edge":
      if (action.token !== state.token) return state;
      return { ...state, prices: new Map(state.prices).set(action.bet, action.price) };
    case "dialog-priced":
      return action.was === state.dialog ? { ...state, dialog: action.now } : state;
    case "choose":
      return { ...state, ...action.choices };
  }
}

/** @param {State} state @param {Server.TableJson} message @returns {State} */
function laidOut(state, { setup, felt, roads, paid, ended, you, state: { seats } }) {
  const betting = seats.some(
    (seat) => seat.number === you?.seat && (seat.ready || Object.keys(seat.bets).length),
  );
  const unseen = you && ended && ended.number > state.lastEndSeen && !betting;
  const greeting = state.setup || you || state.dialog ? null : {};
  return {
    ...state,
    ...emptyFelt(),
    setup: state.setup ?? setup,
    felt,
    roads,
    paid,
    news: [],
    ended: unseen ? ended : null,
    lobby: state.lobby ?? greeting,
  };
}

/**
 * @param {State} state @param {Server.TableJson | Server.UpdateJson} message
 * @param {number} at When it arrived. @returns {State}
 */
function caughtUp(state, { state: table, you, kept, legal }, at) {
  const deadline = table.clock && at + 1000 * table.clock.seconds;
  const sameBetting = you && table.round === state.table?.round;
  const seated = you && !state.you;
  const handedCards = you && table.turn?.seat === you.seat && state.table?.turn?.seat !== you.seat;
  const inTheWay = state.dialog?.name === "left" ? seated : handedCards;
  return {
    ...state,
    table,
    you,
    kept,
    legal,
    deadline,
    seconds: secondsUntil(deadline, at),
    showing: false,
    moves: sameBetting ? state.moves : [],
    lobby: seated && !state.lobby?.ruleSets ? null : state.lobby,
    dialog: inTheWay ? null : state.dialog,
  };
}

/** @param {State} state @returns {State} */
function movedOn(state) {
  return state.ended ? { ...state, ended: null, lastEndSeen: state.ended.number, news: [] } : state;
}

/** @param {number | null} deadline @param {number} now */
function secondsUntil(deadline, now) {
  return deadline === null ? null : Math.max(0, Math.ceil((deadline - now) / 1000));
}
