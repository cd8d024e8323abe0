/** A design, as it is kept, backed up and linked. A stored format. Nothing here touches the page. */
import { same } from "../lib/same.js";
import { say } from "../lib/sentences.js";
import { having, isText, listOf, objectOf, perhaps } from "../lib/shapes.js";

/** @import {CarriedFileJson, TypedBetInput as TypedBet} from "#server" */

/**
 * @typedef {object} Design
 * @property {string} rules An id from the menu, or `FROM_FILE`.
 * @property {number | null} decks Null until they are chosen: the rules' own.
 * @property {CarriedFileJson | null} file What a loaded rule file set that the form cannot edit.
 * @property {string[]} add From the catalogue.
 * @property {TypedBet[]} bets
 */
/** @typedef {{open: Design, earlier: Design[]}} Designs */

export const DESIGNS = "design.1";
export const FROM_FILE = "rule-file";

/** @type {TypedBet} */
const EXAMPLE = {
  label: say("example-bet", "Close Call"),
  lines: [
    {
      tests: [
        ["margin", "1"],
        ["cards", "6"],
      ],
      pays: "7:1",
    },
    { tests: [["margin", "1"]], pays: "3:1" },
  ],
};

/** @param {string} rules @returns {Design} */
export function exampleDesign(rules) {
  return { rules, decks: null, file: null, add: [], bets: [EXAMPLE] };
}

/** Whether it holds anyone's work. @param {Design} design */
export function worthKeeping({ file, add, bets }) {
  return Boolean(file || add.length || bets.some((bet) => !same(bet, EXAMPLE)));
}

/** Each once, and not the one that is open. @param {Design[]} designs @param {Design} open */
export function setAside(designs, open) {
  return designs.filter(
    (each, n) =>
      worthKeeping(each) && ![open, ...designs.slice(0, n)].some((other) => same(other, each)),
  );
}

export const isTypedBet = having({
  label: isText,
  name: perhaps(isText),
  carried: perhaps(objectOf((value) => isText(value) || listOf(isText)(value))),
  lines: listOf(
    having({
      tests: listOf((test) => listOf(isText)(test) && test.length === 2),
      has: perhaps(listOf(objectOf(isText))),
      pays: isText,
    }),
  ),
});

/** Enough for the page to draw. Python checks the rest. */
export const isDesign = having({
  rules: isText,
  decks: (decks) => decks === null || Number.isSafeInteger(decks),
  file: (file) => file === null || having({ name: isText, text: isText })(file),
  add: listOf(isText),
  bets: listOf(isTypedBet),
});

export const areDesigns = having({ open: isDesign, earlier: listOf(isDesign) });
