/** Asking Python whatever the state still lacks, again and again if need be. No tap waits for it. */
import { api, Refusal } from "../lib/api.js";
import { noPrice } from "../lib/prices.js";
import { same } from "../lib/same.js";
import { asRecord, cardsOf } from "./card.js";
import { rulesOf } from "./naming.js";
import { betToPrice, cardsAsked, cardsSeen, dealtFor, upToDate } from "./selectors.js";
import { current, dispatch } from "./store.js";

/** @import {Action, Asked, Delay, State} from "./state.js" */

const NOTICED_MS = 1000;
const RETRY_MS = 1500;
/** A request that stalls is given up, but each try has longer, in case it was only slow. */
const [FIRST_TRY_MS, LONGEST_TRY_MS] = [3000, 30_000];

/**
 * One request at a time, always for the latest state.
 * @template Question
 * @param {Asked} of
 * @param {(state: State) => Question | null} lacking
 * @param {(question: Question, signal: AbortSignal) => Promise<Action>} ask
 */
function asker(of, lacking, ask) {
  let asking = false;
  /** @type {Question | null} */
  let refused = null;
  const report = (/** @type {Delay} */ delay) => dispatch({ type: "delay", of, delay });

  /** @param {Question} question @param {number} patience @returns {Promise<boolean>} False if it stalled. */
  async function attempt(question, patience) {
    const signal = AbortSignal.timeout(patience);
    const notice = setTimeout(() => current().delays[of] === "away" || report("slow"), NOTICED_MS);
    const outcome = await ask(question, signal).catch((/** @type {Error} */ error) => error);
    clearTimeout(notice);
    if (!(outcome instanceof Error)) {
      dispatch(outcome);
      report(null);
    } else if (outcome instanceof Refusal && [413, 422].includes(outcome.status)) {
      refused = question;
      report({ refused: outcome.message });
    } else if (signal.aborted) return false;
    else {
      report("away");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    return true;
  }

  return async () => {
    if (asking) return;
    asking = true;
    let patience = FIRST_TRY_MS;
    try {
      for (let question = lacking(current()); question; question = lacking(current())) {
        if (same(question, refused)) return;
        refused = null;
        patience = (await attempt(question, patience))
          ? FIRST_TRY_MS
          : Math.min(2 * patience, LONGEST_TRY_MS);
      }
      refused = null;
      if (current().delays[of]) report(null);
    } finally {
      asking = false;
    }
  };
}

const askForRoads = asker(
  "roads",
  (state) => (upToDate(state) ? null : { id: state.id, shoe: state.shoe }),
  async ({ id, shoe }, signal) => {
    const answer = await api("/api/scorecard", {
      query: { odds: false },
      body: asRecord(shoe),
      signal,
    });
    return { type: "marked", id, shoe, answer };
  },
);

const askForCards = asker(
  "cards",
  (state) => {
    const cards = cardsAsked(state);
    return !cards.length || dealtFor(state, cards) ? null : { cards, rules: state.shoe.rules };
  },
  async (asked, signal) => {
    const body = { cards: asked.cards, rules: rulesOf(asked).text };
    return { type: "dealt", asked, answer: await api("/api/coup", { body, signal }) };
  },
);

/** After the roads, which are much quicker. */
const askForOdds = asker(
  "odds",
  (state) => {
    const seen = cardsSeen(state);
    return !upToDate(state) || same(seen, state.priced?.seen) ? null : { id: state.id, seen };
  },
  async ({ id, seen }, signal) => {
    const answer = await api("/api/scorecard", { query: { quick: true }, body: seen, signal });
    return { type: "priced", id, seen, answer };
  },
);

const askForBet = asker("bet", betToPrice, async ({ seen, bet }, signal) => {
  const { text: rules, decks } = rulesOf(seen);
  const body = { bet, rules, decks, seen: seen.coups.flatMap(cardsOf).join(" ") };
  const price = await api("/api/bet", { body, signal, slow: true }).catch(noPrice);
  return { type: "bet-priced", seen, bet, price };
});

export function askWhatIsLacking() {
  askForRoads();
  askForCards();
  askForOdds();
  askForBet();
}
