/** The reducer's part for what the score keeper does: taps, corrections, undo and redo. */
import { same } from "../lib/same.js";
import { cardsOf, flagsOf, toPayAfresh, withBets, withoutCards } from "./card.js";
import { NEWS } from "./news.js";
import { byCards, coupOnTheFelt, draft, markedCoup, winnerAt } from "./selectors.js";
import { stepBetween, takeStep } from "./steps.js";
import { change, replaceCoup, withDraft, withWork } from "./updates.js";

/** @import {Winner} from "../lib/terms.js" */
/** @import {Flag} from "./card.js" */
/** @import {CoupAction, KeepersAction, State} from "./state.js" */
/** @import {Change} from "./steps.js" */

/** @param {State} state @param {KeepersAction} action @returns {State} */
export function edit(state, action) {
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
      return work.waiting.length
        ? { ...state, news: NEWS.stillWaiting() }
        : editCoup(state, action);
  }
}

/** @param {State} state @param {CoupAction} action @returns {State} */
function editCoup(state, action) {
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
