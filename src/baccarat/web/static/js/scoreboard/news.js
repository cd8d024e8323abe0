/** What the card says of an action. `quiet` news is plain to see, so only a screen reader is told. */
import { say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { MOST_COUPS } from "./card.js";

/** @import {Winner} from "../lib/terms.js" */
/** @import {Change} from "./steps.js" */
/** @typedef {{text: string, quiet?: boolean}} News */

/** @param {Change} change */
function named(change) {
  const coup = "at" in change ? change.at + 1 : 0;
  return {
    // Translators: this and the next five are the {change} in "Undone: {change}."
    enter: say("change-enter", "entering coup {coup}", { coup }),
    correct: say("change-correct", "correcting coup {coup}", { coup }),
    remove: say("change-remove", "removing coup {coup}", { coup }),
    bets: say("change-bets", "changing the bets on coup {coup}", { coup }),
    details: say("change-details", "changing the shoe's details"),
    append: say("change-append", "adding imported coups"),
  }[change.kind];
}

export const NEWS = {
  /** @param {number} at @param {Winner} winner */
  entered: (at, winner) => ({
    text: say("coup-entered", "Coup {coup}: {winner}.", { coup: at + 1, winner: WINNERS[winner] }),
    quiet: true,
  }),
  /** @param {number} at @param {Winner} winner */
  corrected: (at, winner) => ({
    text: say("coup-corrected", "Coup {coup} is corrected: {winner}.", {
      coup: at + 1,
      winner: WINNERS[winner],
    }),
  }),
  /** @param {number} at */
  removed: (at) => ({
    text: say("coup-removed", "Coup {coup} is removed. Undo puts it back.", { coup: at + 1 }),
  }),
  /** @param {Change} change */
  undo: (change) => ({
    text: say("change-undone", "Undone: {change}.", { change: named(change) }),
  }),
  /** @param {Change} change */
  redo: (change) => ({
    text: say("change-redone", "Redone: {change}.", { change: named(change) }),
  }),
  /** @param {number} at */
  badStake: (at) => ({
    text: say(
      "bad-noted-stake",
      "Coup {coup} is entered without your bet, because the stake is not a number like 10 or 2.50. Choose the coup in the list to add the bet.",
      { coup: at + 1 },
    ),
  }),
  full: () => ({
    text: say("card-is-full", "A score card holds up to {most} coups. Start a new shoe.", {
      most: MOST_COUPS,
    }),
  }),
  coupIsComplete: () => ({
    text: say(
      "coup-is-complete",
      "That coup has all its cards. Use ⌫ to take back the wrong ones first.",
    ),
  }),
  stillWaiting: () => ({
    text: say(
      "cards-still-waiting",
      "Some cards are still waiting to be added. Try again in a moment, or press Cancel to throw them away.",
    ),
  }),
  rulesChangedElsewhere: () => ({
    text: say("rules-changed-elsewhere", "The shoe's rules have just changed. Add the bets again."),
  }),
  changedElsewhere: () => ({
    text: say(
      "coup-changed-elsewhere",
      "That coup has just changed, so nothing was done. Choose it again.",
    ),
  }),
};
