/** All that the score card knows, and how each action changes it. Nothing here touches the page. */
import { readAmount } from "../lib/format.js";
import { same } from "../lib/same.js";
import {
  cardsOf,
  corrected,
  flagsOf,
  MOST_COUPS,
  newCoup,
  toPayAfresh,
  withBets,
  withoutCards,
} from "./card.js";
import { NEWS } from "./news.js";
import {
  byCards,
  cardsAsked,
  correctionMustWait,
  coupOnTheFelt,
  dealtFor,
  draft,
  markedCoup,
  winnerAt,
} from "./selectors.js";
import { MOST_STEPS, stepBetween, takeStep } from "./steps.js";

/** @import {MarkedCardJson, PartCoupJson, RecordedBetJson, RecordedCoupJson as Coup, RecordedShoeJson as Shoe} from "#server" */
/** @import {Price} from "../lib/prices.js" */
/** @import {Winner} from "../lib/terms.js" */
/** @import {Entered, Flag} from "./card.js" */
/** @import {Change, Step} from "./steps.js" */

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
      const after = obey(state, action);
      return after.work === state.work ? after : { ...after, watching: false };
    }
  }
}

/** @param {State} state @param {KeepersAction} action @returns {State} */
function obey(state, action) {
  const { shoe, work, pad } = state;
  switch (action.type) {
    case "flag": {
      const { flags } = draft(state);
      const others = flags.filter((flag) => flag !== action.flag);
      return withDraft(state, {
        flags: others.length < flags.length ? others : [...flags, action.flag],
      });
    }
    case "result":
      return tap(state, { winner: action.winner, flags: draft(state).flags });
    case "card":
      return tap(state, { card: action.card });
    case "take-back":
      return takeBack(state, action.again);
    case "undo":
      return undo(state);
    case "redo":
      return work.correction || work.waiting.length ? state : step(state, "redo");
    case "cancel":
      return cancel(state);
    case "mode":
      return work.correction
        ? withWork(state, { correction: { ...work.correction, byCards: !byCards(state) } })
        : { ...state, pad: { ...pad, byCards: !pad.byCards } };
    case "standing-bets":
      return { ...state, pad: { ...pad, bets: action.bets } };
    case "details": {
      const otherRules = "rules" in action.details && action.details.rules !== shoe.rules;
      const coups = otherRules
        ? shoe.coups.map((coup, at) => toPayAfresh(coup, markedCoup(state, at), true))
        : shoe.coups;
      return change(state, { ...shoe, ...action.details, coups }, { kind: "details" });
    }
    case "bets-added": // the other bets pay as they did, so their results stay
      if (action.id !== state.id || action.was !== shoe.rules)
        return { ...state, news: NEWS.rulesChangedElsewhere() };
      return change(state, { ...shoe, rules: action.rules }, { kind: "details" });
    case "append":
      if (work.waiting.length) return { ...state, news: NEWS.stillWaiting() };
      return change(
        state,
        { ...shoe, coups: [...shoe.coups, ...action.coups] },
        { kind: "append" },
      );
    default:
      if (!same(shoe.coups[action.at], action.was))
        return { ...state, news: NEWS.changedElsewhere() };
      return work.waiting.length ? { ...state, news: NEWS.stillWaiting() } : mend(state, action);
  }
}

/** @param {State} state @param {CoupAction} action @returns {State} */
function mend(state, action) {
  const [{ at }, coup] = [action, state.shoe.coups[action.at]];
  switch (action.type) {
    case "correct":
      return startCorrection(state, at, cardsOf(coup));
    case "insert": {
      const correction = { at, replacing: false, byCards: state.pad.byCards, cards: [], flags: [] };
      return withWork(state, { correction });
    }
    case "bets":
      return replaceCoup(state, at, withBets(coup, action.bets), "bets");
    case "forget-cards": {
      const winner = winnerAt(state, at);
      return winner ? replaceCoup(state, at, withoutCards(coup, winner), "correct") : state;
    }
    case "remove": {
      const begun = state.work.correction;
      const correction =
        begun && begun.at !== at ? { ...begun, at: begun.at - Number(at < begun.at) } : null;
      const shoe = { ...state.shoe, coups: state.shoe.coups.toSpliced(at, 1) };
      return {
        ...change(withWork(state, { correction }), shoe, { kind: "remove", at }),
        news: NEWS.removed(at),
      };
    }
  }
}

/** The coup stays on the card, whole, until its correction is finished. @param {State} state @param {number} at @param {string[]} cards */
function startCorrection(state, at, cards) {
  const flags = flagsOf(state.shoe.coups[at]);
  return withWork(state, {
    correction: { at, replacing: true, byCards: cards.length > 0, cards, flags },
  });
}

/** It takes the bets as they stand now. @param {State} state @param {{card: string} | {winner: Winner, flags: Flag[]}} pressed */
function tap(state, pressed) {
  const { work, pad } = state;
  const waiting = [...work.waiting, { ...pressed, bets: pad.bets[0]?.bet ? pad.bets : [] }];
  return withWork(state, {
    waiting,
    next: work.correction ? work.next : { ...work.next, flags: [] },
  });
}

/** Only ever one card. The second tap of two never reopens a coup. @param {State} state */
function takeBack(state, again = false) {
  const { waiting, correction } = state.work;
  const last = waiting.at(-1);
  if (last) return "card" in last ? withWork(state, { waiting: waiting.slice(0, -1) }) : state;
  const { cards } = draft(state);
  if (cards.length || correction) return withDraft(state, { cards: cards.slice(0, -1) });
  const at = coupOnTheFelt(state);
  return at === null || again
    ? state
    : startCorrection(state, at, cardsOf(state.shoe.coups[at]).slice(0, -1));
}

/** What is half done on the pad goes first, so that no coup goes unexpectedly. @param {State} state */
function undo(state) {
  const { waiting, correction, next } = state.work;
  if (!byCards(state) && !correction && next.flags.length) return withDraft(state, { flags: [] });
  if (waiting.length) return withWork(state, { waiting: waiting.slice(0, -1) });
  if (correction) return withWork(state, { correction: null });
  return byCards(state) && next.cards.length ? takeBack(state) : step(state, "undo");
}

/** Gives up a correction, and any cards that wait. Results that wait behind them go in. @param {State} state */
function cancel(state) {
  const { waiting, correction, next } = state.work;
  // The first of them would have been the correction.
  const results = waiting.filter((each) => "winner" in each).slice(correction ? 1 : 0);
  const abandoned = waiting.length > 0 && !correction;
  return withWork(state, {
    correction: null,
    waiting: results,
    next: abandoned ? { ...next, cards: [] } : next,
  });
}

/** @param {State} state @param {"undo" | "redo"} way @returns {State} */
function step(state, way) {
  const taken = state.work[way].at(-1);
  if (!taken) return state;
  const [shoe, back] = [
    takeStep(state.shoe, taken),
    /** @type {const} */ ({ undo: "redo", redo: "undo" })[way],
  ];
  const steps = {
    [way]: state.work[way].slice(0, -1),
    [back]: [...state.work[back], stepBetween(shoe, state.shoe, taken.change)],
  };
  const next = { ...state.work.next, cards: cardsAfter(way, taken.change, state.work.next.cards) };
  return { ...withWork(state, { ...steps, next }), shoe, news: NEWS[way](taken.change) };
}

/** The half-entered cards that a result took the place of come and go with it. @param {"undo" | "redo"} way @param {Change} what @param {string[]} cards */
function cardsAfter(way, { dropped = [] }, cards) {
  if (way === "undo") return cards.length ? cards : dropped;
  return same(cards, dropped) ? [] : cards;
}

/** In order, as far as the answers allow. @param {State} state @returns {State} */
function enterWaiting(state) {
  const [first, ...waiting] = state.work.waiting;
  if (!first || state.watching || correctionMustWait(state)) return state;
  const rest = withWork(state, { waiting });
  if ("winner" in first) return enterWaiting(enter(rest, first, first.bets));
  const cards = cardsAsked(state);
  const answer = dealtFor(state, cards);
  return answer ? enterWaiting(enterCard(rest, cards, answer, first.bets)) : state;
}

/** @param {State} state @param {string[]} cards @param {PartCoupJson} answer @param {StandingBet[]} bets */
function enterCard(state, cards, { felt, used }, bets) {
  if (!felt.winner) return withDraft(state, { cards });
  if (used < cards.length) return { ...state, news: NEWS.coupIsComplete() };
  const [player, banker] = [felt.player, felt.banker].map((hand) =>
    hand.cards.flatMap((each) => each.card ?? []),
  );
  return enter(state, { winner: felt.winner, player, banker }, bets);
}

/** @param {State} state @param {Entered} entered @param {StandingBet[]} standing @returns {State} */
function enter(state, entered, standing) {
  const { shoe, work } = state;
  const at = work.correction?.at ?? shoe.coups.length;
  const done = withWork(
    state,
    work.correction ? { correction: null } : { next: { ...work.next, cards: [] } },
  );
  if (work.correction?.replacing) {
    const coup = corrected(shoe.coups[at], entered);
    const otherWinner = coup.winner !== winnerAt(state, at);
    const paid = same(coup, shoe.coups[at])
      ? coup
      : toPayAfresh(coup, markedCoup(state, at), otherWinner);
    return { ...replaceCoup(done, at, paid, "correct"), news: NEWS.corrected(at, entered.winner) };
  }
  // A coup is never refused for a stake that cannot be read: the next one is already being dealt.
  const bets = standing
    .map(({ bet, stake }) => ({ bet, stake: readAmount(stake) }))
    .filter(({ stake }) => stake);
  const news = bets.length < standing.length ? NEWS.badStake(at) : NEWS.entered(at, entered.winner);
  const coups = shoe.coups.toSpliced(at, 0, newCoup(entered, bets));
  const dropped = "flags" in entered && !work.correction ? work.next.cards : [];
  const what = { at, ...(dropped.length > 0 && { dropped }) };
  return change({ ...done, news }, { ...shoe, coups }, { kind: "enter", ...what });
}

/** @param {State} state @param {number} at @param {Coup} coup @param {"correct" | "bets"} kind */
function replaceCoup(state, at, coup, kind) {
  return change(state, { ...state.shoe, coups: state.shoe.coups.with(at, coup) }, { kind, at });
}

/** The one way in which a card changes, other than by undo and redo. @param {State} state @param {Shoe} shoe @param {Change} what @returns {State} */
function change(state, shoe, what) {
  if (shoe.coups.length > Math.max(MOST_COUPS, state.shoe.coups.length))
    return { ...state, news: NEWS.full() };
  if (same(shoe, state.shoe)) return state;
  const steps = [...state.work.undo, stepBetween(shoe, state.shoe, what)].slice(-MOST_STEPS);
  return { ...withWork(state, { undo: steps, redo: [] }), shoe };
}

/** @param {State} state @param {Partial<Work>} changes @returns {State} */
function withWork(state, changes) {
  return { ...state, work: { ...state.work, ...changes } };
}

/** @param {State} state @param {Partial<Draft>} changes */
function withDraft(state, changes) {
  const { correction, next } = state.work;
  return withWork(
    state,
    correction ? { correction: { ...correction, ...changes } } : { next: { ...next, ...changes } },
  );
}
