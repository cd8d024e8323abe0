/** The reducer's part that turns waiting taps into coups, once Python has said where each ends. */
import { readAmount } from "../lib/format.js";
import { same } from "../lib/same.js";
import { corrected, newCoup, toPayAfresh } from "./card.js";
import { NEWS } from "./news.js";
import { cardsAsked, correctionMustWait, dealtFor, markedCoup, winnerAt } from "./selectors.js";
import { change, replaceCoup, withDraft, withWork } from "./updates.js";

/** @import {PartCoupJson} from "#server" */
/** @import {Entered} from "./card.js" */
/** @import {StandingBet, State} from "./state.js" */

/** In order, as far as the answers allow. @param {State} state @returns {State} */
export function enterWaiting(state) {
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
