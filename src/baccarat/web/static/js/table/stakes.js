/** Your chips on the felt. They show at once, and come back if the server refuses them. */
import { cents, forServer, money, sum } from "../lib/format.js";
import { speak, toast } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { order } from "./connection.js";
import { play } from "./sound.js";
import { mayNow, mySeat, view } from "./view.js";

/** @import {BetJson, SeatJson} from "#server" */
/** @typedef {Record<string, number>} Cents */

/** @type {Cents | null} */
let unconfirmed = null;
/** @type {Cents[]} */
let earlier = [];
/** @type {Cents} */
let latest = {};
let earlierRound = -1;

/** @param {SeatJson["bets"]} stakes @returns {Cents} */
export function inCents(stakes = {}) {
  return Object.fromEntries(Object.entries(stakes).map(([name, stake]) => [name, cents(stake)]));
}

export function myStakes() {
  return unconfirmed ?? inCents(mySeat()?.bets);
}

export function totalStaked() {
  return sum(Object.values(myStakes()));
}

function undoSteps() {
  // Another tab may have moved the chips since, and undoing would then wipe its bets too.
  const moved = JSON.stringify(myStakes()) !== JSON.stringify(latest);
  if (earlierRound !== view.state?.round || moved) earlier = [];
  earlierRound = view.state?.round ?? -1;
  return earlier;
}

export function canUndo() {
  return undoSteps().length > 0;
}

/** @param {Cents} stakes */
async function place(stakes, undoable = true) {
  if (!mayNow("bets")) return;
  const before = { ...myStakes() }; // a copy, since each order is told apart by its own object
  if (undoable) undoSteps().push(before);
  unconfirmed = latest = stakes;
  view.settled = [];
  play("chip");
  document.dispatchEvent(new Event("stakes"));
  try {
    const bets = Object.entries(stakes).map(([name, stake]) => [name, forServer(stake)]);
    await order({ type: "bets", bets: Object.fromEntries(bets) });
    const placed = view.setup?.rules.bets.filter((bet) => Object.hasOwn(stakes, bet.name)) ?? [];
    const said = placed.map((bet) =>
      say("stake-placed", "{stake} on {bet}.", { stake: money(stakes[bet.name]), bet: bet.label }),
    );
    speak(paragraph(...said) || say("nothing-staked", "No bets."));
  } catch (error) {
    earlier = earlier.filter((step) => step !== before);
    if (latest === stakes) latest = inCents(mySeat()?.bets);
    toast(error);
  }
  if (unconfirmed === stakes) unconfirmed = null;
  document.dispatchEvent(new Event("stakes"));
}

/** @param {Cents} stakes @param {string} name A bet may be called "constructor". */
export function stakeOn(stakes, name) {
  return Object.hasOwn(stakes, name) ? stakes[name] : 0;
}

/** @param {BetJson} bet @param {number} chip A first chip is made up to the minimum. */
export function addChip(bet, chip) {
  const stake = Math.max(stakeOn(myStakes(), bet.name) + chip, cents(bet.minimum));
  return place({ ...myStakes(), [bet.name]: stake });
}

export const CHANGES = {
  undo: () => place(undoSteps().pop() ?? {}, false),
  clear: () => place({}),
  repeat: () => place(inCents(view.you?.last_bets)),
  double() {
    const stakes = totalStaked() ? myStakes() : inCents(view.you?.last_bets);
    return place(
      Object.fromEntries(Object.entries(stakes).map(([name, stake]) => [name, 2 * stake])),
    );
  },
};
