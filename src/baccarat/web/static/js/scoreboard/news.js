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
      "Coup {coup} is entered without your bet. Write a stake like 10 or 2.50, and choose the coup to add it.",
      { coup: at + 1 },
    ),
  }),
  full: () => ({
    text: say("card-is-full", "A card holds {most} coups. Start a new shoe.", { most: MOST_COUPS }),
  }),
  coupIsComplete: () => ({
    text: say("coup-is-complete", "That coup has all its cards. Take back the wrong ones first."),
  }),
  stillWaiting: () => ({
    text: say(
      "cards-still-waiting",
      "Some cards are still being read. Try again once they are in, or cancel them.",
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
