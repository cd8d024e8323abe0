/** The dealer's words: who won and why, what that paid you, and any news. */
import { byId, h, onChange, put } from "../lib/dom.js";
import { cents, money, sum } from "../lib/format.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";
import { betsOf } from "./seats.js";
import { awaited, inHand, onShow, scene, sideBets, sideBetsPlace } from "./selectors.js";
import { mySeat, myStakes, paidOut, totalOf } from "./stakes.js";

/** @import {PaidJson, StateJson} from "#server" */
/** @import {State} from "./state.js" */

const MOST_NAMED = 2;

const showVerdict = onChange((/** @type {string} */ words, /** @type {string} */ outcome) =>
  put(byId("verdict"), words, outcome && " ", outcome && h("b", {}, outcome)),
);

/** @param {State} state @param {StateJson} table */
export function renderDealer(state, table) {
  const { felt, paid } = onShow(state);
  const { steps = [], winner = null } = felt ?? {};
  const cutting = scene(state) === "cut";
  const reasons = cutting ? [howToCut(state)] : winner ? steps.slice(0, -1) : steps;
  const news = paragraph(
    commissionOn(state),
    hiddenWin(state, paid),
    ...state.news,
    absence(state),
    waitingFor(awaited(state)),
  );
  showVerdict(
    (winner && steps.at(-1)) || callOf(state, table, cutting),
    paid.length ? outcomeOf(paidOut(paid)) : inPlay(state),
  );
  // A small screen shows only the latest reason, and none while there is news.
  put(byId("reasons"), ...reasons.map((reason) => h("span", {}, reason, " ")));
  put(byId("news"), news || null);
  byId("why").hidden = !winner;
}

/** @param {State} state @param {StateJson} table @param {boolean} cutting */
function callOf(state, { shoe }, cutting) {
  if (cutting) return say("shoe-shuffled", "Shoe {shoe} is shuffled", { shoe: shoe.number });
  return state.felt || inHand(state)
    ? say("no-more-bets", "No more bets.")
    : say("place-your-bets", "Place your bets");
}

/** @param {State} state */
function howToCut({ you }) {
  return (
    you &&
    say(
      "how-to-cut",
      "Bet on Player, Banker or Tie. You may cut first, or leave that to the dealer.",
    )
  );
}

/** @param {number} paid In cents. */
function outcomeOf(paid) {
  const amount = money(Math.abs(paid));
  if (paid > 0) return say("you-win", "You win {amount}.", { amount });
  if (paid < 0) return say("you-lose", "You lose {amount}.", { amount });
  return say("you-break-even", "You break even.");
}

/** Your bets, while the squeeze hides their spots. @param {State} state */
function inPlay(state) {
  const [seat, stakes] = [mySeat(state), myStakes(state)];
  if (!inHand(state) || !seat || !state.setup || !totalOf(stakes)) return "";
  const bets = Object.keys(stakes).length > 1 ? money(totalOf(stakes)) : betsOf(state.setup, seat);
  return say("your-bets-in-play", "Your bet: {bets}", { bets });
}

/** @param {State} state */
export function commissionOn(state) {
  const { paid } = onShow(state);
  const total = sum(paid.map((each) => cents(each.commission)));
  if (!total) return "";
  const amount = money(total);
  if (!paid.some((each) => cents(each.marked)))
    return say("commission-taken", "That is after {amount} commission.", { amount });
  return state.ended || !state.you // the markers have been collected
    ? say("commission-collected", "That is before {amount} commission.", { amount })
    : say("commission-marked", "You owe {amount} commission on that.", { amount });
}

/** The best side bet, while its spot is out of sight. @param {State} state @param {PaidJson[]} paid */
function hiddenWin(state, paid) {
  const wins = (sideBetsPlace(state) === "closed" ? sideBets(state) : []).map((bet) => ({
    bet: bet.label,
    won: paidOut(paid.filter((each) => each.bet === bet.name)),
  }));
  const [{ bet = "", won = 0 } = {}] = wins.sort((one, other) => other.won - one.won);
  return won > 0 && say("side-bet-wins", "{bet} wins {amount}.", { bet, amount: money(won) });
}

/** @param {string[]} names */
function waitingFor(names) {
  const count = names.length;
  if (count > MOST_NAMED)
    return sayCount(
      "waiting-for-players",
      "Waiting for {count} player.",
      "Waiting for {count} players.",
      { count },
    );
  return count > 0 && say("waiting-for-names", "Waiting for {names}.", { names: series(names) });
}

/** @param {State} state */
function absence(state) {
  return mySeat(state)?.sitting_out && say("you-sit-out", "You are sitting out.");
}
