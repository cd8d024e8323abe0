/** A design, as it is kept, backed up and linked. A stored format. Nothing here touches the page. */
import { LANGUAGE } from "../lib/language.js";
import { same } from "../lib/same.js";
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

/** It is stored, so it has its names with it, as a bet in a rule file does. @type {TypedBet} */
const EXAMPLE = {
  label: "Close Call",
  labels: { ja: "接戦", ko: "박빙 승부", "zh-Hans": "险胜", "zh-Hant": "險勝" },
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

/** What it is called in the page's language. @param {TypedBet} bet */
export function labelOf({ label, labels }) {
  return labels?.[LANGUAGE] ?? label;
}

/** Whether renaming it would lose translations that someone may want. @param {TypedBet} bet */
export function hasTranslations({ labels = {} }) {
  return Object.keys(labels).length > 0 && !same(labels, EXAMPLE.labels);
}

/** One that was stored before it had `labels` is the example too. @param {TypedBet} bet */
function isExample({ label, lines, carried, labels = EXAMPLE.labels }) {
  return !carried && same({ label, labels, lines }, EXAMPLE);
}

/** Whether it holds anyone's work. @param {Design} design */
export function worthKeeping({ file, add, bets }) {
  return Boolean(file || add.length || !bets.every(isExample));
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
  labels: perhaps(objectOf(isText)),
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
