/** All that the score card knows, and its pure reducer. Nothing here touches the page. */
import { same } from "../lib/same.js";
import { edit } from "./editing.js";
import { enterWaiting } from "./entering.js";

/** @import {MarkedCardJson, PartCoupJson, RecordedBetJson, RecordedCoupJson as Coup, RecordedShoeJson as Shoe} from "#server" */
/** @import {Price} from "../lib/prices.js" */
/** @import {Winner} from "../lib/terms.js" */
/** @import {Flag} from "./card.js" */
/** @import {Step} from "./steps.js" */

/** @typedef {{cards: string[], flags: Flag[]}} Draft A coup that is half entered. */
/** @typedef {Draft & {at: number, replacing: boolean, byCards: boolean}} Correction */
/** @typedef {{bet: string, stake: string}} StandingBet The stake is as it was typed. */
/** @typedef {{bets: StandingBet[]} & ({card: string} | {winner: Winner, flags: Flag[]})} Tap */
/**
 * What is under way on one shoe, and stays with it. Only Python knows whether a card ends a coup,
 * so a card, and every tap after it, is `waiting` until it has said.
 * @typedef {{undo: Step[], redo: Step[], next: Draft, correction: Correction | null, waiting: Tap[]}} Work
 */
/** @typedef {{byCards: boolean, bets: StandingBet[]}} Pad */
/** @typedef {{id: string, shoe: Shoe, work: Work, pad: Pad}} Stored */
/** @typedef {{cards: string[], rules?: string}} SomeCards */
/** @typedef {"roads" | "cards" | "odds" | "bet"} Asked */
/** @typedef {"slow" | "away" | {refused: string} | null} Delay Why there is no answer yet. */
/**
 * A dialog names a coup by its place and by what it showed, since another tab may change it.
 * @typedef {{at: number, was: Coup} & ({type: "correct" | "insert" | "remove" | "forget-cards"}
 *   | {type: "bets", bets: RecordedBetJson[]})} CoupAction
 */
/**
 * @typedef {{type: "flag", flag: Flag}
 *   | {type: "result", winner: Winner}
 *   | {type: "card", card: string}
 *   | {type: "take-back", again?: boolean}
 *   | {type: "undo" | "redo" | "cancel" | "mode"}
 *   | {type: "standing-bets", bets: StandingBet[]}
 *   | {type: "details", details: Partial<Omit<Shoe, "coups">>}
 *   | {type: "bets-added", id: string, was: string | undefined, rules: string}
 *   | {type: "append", coups: Coup[]}
 *   | CoupAction} KeepersAction
 */
/**
 * @typedef {KeepersAction
 *   | {type: "open" | "changed-elsewhere", stored: Stored}
 *   | {type: "marked", id: string, shoe: Shoe, answer: MarkedCardJson}
 *   | {type: "priced", id: string, seen: Shoe, answer: MarkedCardJson}
 *   | {type: "bet-priced", seen: Shoe, bet: string, price: Price}
 *   | {type: "dealt", asked: SomeCards, answer: PartCoupJson}
 *   | {type: "delay", of: Asked, delay: Delay}
 *   | {type: "display", on: boolean}} Action
 */
/** @typedef {ReturnType<typeof startingState>} State */

/** @returns {Work} */
export function noWork() {
  return { undo: [], redo: [], next: { cards: [], flags: [] }, correction: null, waiting: [] };
}

/** @param {Stored} stored */
export function startingState(stored, display = false) {
  return {
    ...stored,
    display,
    /** Another tab wrote last. Its waiting taps are left to it, or both would enter them. */
    watching: false,
    /** The latest answers, each with what it is about. */
    marked: /** @type {{shoe: Shoe, answer: MarkedCardJson} | null} */ (null),
    priced: /** @type {{seen: Shoe, answer: MarkedCardJson, later: Map<string, Price>} | null} */ (
      null
    ),
    dealt: /** @type {{asked: SomeCards, answer: PartCoupJson} | null} */ (null),
    delays: /** @type {Record<Asked, Delay>} */ ({
      roads: null,
      cards: null,
      odds: null,
      bet: null,
    }),
    news: /** @type {import("./news.js").News | null} */ (null),
  };
}

/** @param {State} state @param {Action} action @returns {State} */
export function reduce(state, action) {
  return enterWaiting(apply(state, action));
}

/** @param {State} state @param {Action} action @returns {State} */
function apply(state, action) {
  switch (action.type) {
    case "open":
    case "changed-elsewhere": {
      const answers = action.stored.id === state.id ? {} : { marked: null, priced: null };
      const watching =
        action.type !== "open" && (state.watching || !same(action.stored.work, state.work));
      return { ...state, ...action.stored, ...answers, watching };
    }
    case "marked":
      if (action.id !== state.id) return state;
      return { ...state, marked: { shoe: action.shoe, answer: action.answer } };
    case "priced":
      if (action.id !== state.id) return state;
      return { ...state, priced: { seen: action.seen, answer: action.answer, later: new Map() } };
    case "bet-priced": {
      if (!state.priced || !same(state.priced.seen, action.seen)) return state;
      const later = new Map(state.priced.later).set(action.bet, action.price);
      return { ...state, priced: { ...state.priced, later } };
    }
    case "dealt":
      return { ...state, dealt: { asked: action.asked, answer: action.answer } };
    case "delay":
      if (same(state.delays[action.of], action.delay)) return state;
      return { ...state, delays: { ...state.delays, [action.of]: action.delay } };
    case "display":
      return { ...state, display: action.on };
    default: {
      const after = edit(state, action);
      return after.work === state.work ? after : { ...after, watching: false };
    }
  }
}
