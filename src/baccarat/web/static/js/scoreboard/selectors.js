/** What follows from the score card's state. */
import { cents, sum } from "../lib/format.js";
import { putOff } from "../lib/prices.js";
import { same } from "../lib/same.js";
import { WINNER_OF, WINNERS } from "../lib/terms.js";
import { cardsOf } from "./card.js";

/** @import {FeltJson} from "#server" */
/** @import {State} from "./state.js" */

/** The coup that the pad is filling in. @param {State} state */
export function draft({ work }) {
  return work.correction ?? work.next;
}

/** @param {State} state */
export function byCards({ work, pad }) {
  return (work.correction ?? pad).byCards;
}

/** @param {State} state */
export function canUndo(state) {
  const { undo, waiting, correction, next } = state.work;
  return Boolean(
    correction || undo.length + waiting.length + (byCards(state) ? next.cards : next.flags).length,
  );
}

/** @param {State} state */
export function canRedo({ work }) {
  return work.redo.length > 0 && !work.correction && !work.waiting.length;
}

/** The coup last entered, which lies on the felt until the next card, if it has cards. @param {State} state */
export function coupOnTheFelt({ shoe, work }) {
  const change = work.undo.at(-1)?.change;
  const at =
    change?.kind === "enter" || change?.kind === "correct" ? change.at : shoe.coups.length - 1;
  return !work.correction && !work.next.cards.length && shoe.coups[at]?.player?.length ? at : null;
}

/** @param {State} state */
function cardsOnTheFelt(state) {
  const at = coupOnTheFelt(state);
  return at === null ? draft(state).cards : cardsOf(state.shoe.coups[at]);
}

/** The cards that Python should deal next: with the first that waits, or else just to show them. @param {State} state */
export function cardsAsked(state) {
  const [first] = state.work.waiting;
  if (first && "card" in first) return [...draft(state).cards, first.card];
  return byCards(state) ? cardsOnTheFelt(state) : [];
}

/** @param {State} state @param {string[]} cards */
export function dealtFor({ dealt, shoe }, cards) {
  return dealt && same(dealt.asked, { cards, rules: shoe.rules }) ? dealt.answer : null;
}

/** Never cards other than those entered, even while an answer is on its way. @param {State} state @returns {FeltJson | null} */
export function felt(state) {
  const cards = cardsOnTheFelt(state);
  const answer = dealtFor(state, cards);
  if (answer) return answer.felt;
  if (!state.dealt || !same(cards, state.dealt.asked.cards.slice(0, cards.length))) return null;
  const [player, banker] = [state.dealt.answer.felt.player, state.dealt.answer.felt.banker].map(
    (hand) => ({
      cards: hand.cards.filter(({ place }) => place < cards.length),
      total: null,
    }),
  );
  return { player, banker, steps: [], winner: null };
}

/** @param {State} state */
export function upToDate({ marked, shoe }) {
  return same(marked?.shoe, shoe);
}

/** All of the shoe that its odds depend on. @param {State} state */
export function cardsSeen({ shoe: { rules, decks, coups } }) {
  const dealt = coups.filter(({ player, banker }) => player?.length || banker?.length);
  return { rules, decks, coups: dealt.map(({ bets: _, ...coup }) => coup) };
}

/** The next bet on cards to price. Not while a coup is being entered, which would outdate it. @param {State} state */
export function betToPrice(state) {
  const { priced, work } = state;
  const entering = work.waiting.length || (byCards(state) && draft(state).cards.length);
  if (!priced || entering || !upToDate(state) || !same(priced.seen, cardsSeen(state))) return null;
  const bets = Object.entries(priced.answer.odds?.bets ?? {});
  const found = bets.find(([name, price]) => putOff(price) && !priced.later.has(name));
  return found ? { seen: priced.seen, bet: found[0] } : null;
}

/** The latest answer, unless it was under other rules. @param {State} state */
function underTheseRules({ marked, shoe }) {
  return marked && marked.shoe.rules === shoe.rules ? marked : null;
}

/** What Python made of this coup, unless it has changed since. @param {State} state @param {number} at */
export function markedCoup(state, at) {
  const marked = underTheseRules(state);
  return marked && same(marked.shoe.coups[at], state.shoe.coups[at])
    ? marked.answer.coups[at]
    : undefined;
}

/** Only Python can tell a bet's typed result, which a correction keeps, from one that the rules gave. @param {State} state */
export function correctionMustWait(state) {
  const { correction } = state.work;
  const coming = !state.delays.roads || typeof state.delays.roads === "string";
  if (!correction?.replacing || !coming || markedCoup(state, correction.at)) return false;
  return Boolean(state.shoe.coups[correction.at].bets?.some(({ net }) => net !== undefined));
}

/** An imported coup may have only cards. @param {State} state @param {number} at */
export function winnerAt(state, at) {
  const bead = markedCoup(state, at) && state.marked?.answer.roads.bead_plate[at];
  return state.shoe.coups[at].winner ?? (bead && WINNER_OF[bead.color]);
}

/** Until the rules' own are known, the three that every table has. @param {State} state */
export function betsOffered(state) {
  const main = Object.entries(WINNERS).map(([name, label]) => ({ name, label }));
  return underTheseRules(state)?.answer.bets ?? main;
}

/** @param {State} state @param {string} name */
export function betLabel(state, name) {
  return betsOffered(state).find((bet) => bet.name === name)?.label ?? name;
}

/** Each of the keeper's bets with its result, or else all that it may be. @param {State} state */
export function myBets(state) {
  return state.shoe.coups.flatMap((coup, at) => {
    const marked = coup.bets && markedCoup(state, at);
    return (coup.bets ?? []).map((noted, place) => {
      const nets = noted.net === undefined ? (marked?.possible_nets[place] ?? []) : [noted.net];
      return {
        at,
        place,
        bet: noted.bet,
        stake: noted.stake,
        nets,
        missing: marked?.missing?.[place],
      };
    });
  });
}

/** In cents. Open bets count too, or under EZ only those that lost would. @param {State} state */
export function myResult(state) {
  const all = myBets(state);
  const counted = all.filter(({ nets }) => nets.length);
  return {
    bets: counted.length,
    open: counted.filter(({ nets }) => nets.length > 1).length,
    unknown: all.length - counted.length,
    least: sum(counted.map(({ nets }) => cents(nets[0]))),
    most: sum(counted.map(({ nets }) => cents(nets[nets.length - 1]))),
  };
}
