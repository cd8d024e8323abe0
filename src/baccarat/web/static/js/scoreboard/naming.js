/** What shoes, dates, rules, coups and results are called. */
import { signed } from "../lib/format.js";
import { LANGUAGE } from "../lib/language.js";
import { say, sayCount, series } from "../lib/sentences.js";
import { PLAY_MONEY_TABLE, WINNERS } from "../lib/terms.js";
import { flagsOf } from "./card.js";

/** @import {RecordedCoupJson as Coup, RecordedShoeJson as Shoe} from "#server" */
/** @import {Winner} from "../lib/terms.js" */

export const BUILT_IN_RULES = [
  ["standard", say("rules-standard", "Standard")],
  ["ez", say("rules-ez", "EZ")],
  ["no-commission", say("rules-no-commission", "No Commission")],
];
const FLAG_NAMES = {
  player_pair: say("noted-player-pair", "Player pair"),
  banker_pair: say("noted-banker-pair", "Banker pair"),
  natural: say("natural", "Natural"),
};

/** An imported date may be any text, and is then shown as it was written. */
export function dateText(date = "") {
  const day = new Date(date);
  if (day.toJSON()?.slice(0, 10) !== date) return date;
  return day.toLocaleDateString(LANGUAGE, { dateStyle: "medium", timeZone: "UTC" });
}

export function placeText(place = "") {
  return place === PLAY_MONEY_TABLE ? say("play-money-table", "Play-money table") : place;
}

/** @param {Shoe} shoe */
export function shoeName({ name = "" }) {
  return /^\d+$/.test(name) ? say("shoe-number", "Shoe {shoe}", { shoe: name }) : name;
}

/** @param {Shoe} shoe */
export function shoeTitle(shoe) {
  const parts = [shoeName(shoe), placeText(shoe.place), dateText(shoe.date)].filter(Boolean);
  return parts.join(" · ") || say("unnamed-shoe", "Unnamed shoe");
}

/** A shoe names built-in rules, or carries its own as JSON. @param {Pick<Shoe, "rules" | "decks">} shoe */
export function rulesOf(shoe) {
  const text = shoe.rules || "standard";
  const builtIn = BUILT_IN_RULES.find(([id]) => id === text.toLowerCase());
  const own = builtIn ? {} : ownRules(text);
  return {
    text: builtIn?.[0] ?? text,
    name: builtIn?.[1] ?? ownName(own.name),
    decks: shoe.decks || Number(own.decks) || 8,
  };
}

/** Rules made from built-in ones are stored under their English name, as in "EZ plus". @param {unknown} stored */
function ownName(stored) {
  const name = String(stored ?? say("unknown-rules", "Unknown rules"));
  const base = name.replace(/ plus$/, "");
  const rules = BUILT_IN_RULES.find(([id]) => id === base.toLowerCase().replace(" ", "-"))?.[1];
  if (!rules) return name;
  // Translators: the name of a rule set to which side bets were added.
  return base === name ? rules : say("rules-plus", "{rules} plus", { rules });
}

/** @param {string} text @returns {{name?: unknown, decks?: unknown}} */
function ownRules(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** @param {Shoe} shoe */
export function rulesTitle(shoe) {
  const { name, decks } = rulesOf(shoe);
  return sayCount("rules-and-decks", "{rules}, {count} deck", "{rules}, {count} decks", {
    rules: name,
    count: decks,
  });
}

/** @param {number} count */
export function coupCount(count) {
  return sayCount("coup-count", "{count} coup", "{count} coups", { count });
}

/** @param {number} count */
export function betCount(count) {
  return sayCount("bet-count", "{count} bet", "{count} bets", { count });
}

/** @param {number} count */
export function shoeCount(count) {
  return sayCount("shoe-count", "{count} shoe", "{count} shoes", { count });
}

/** @param {number} at @param {Winner | undefined} winner */
export function coupTitle(at, winner) {
  return winner
    ? say("coup-title", "Coup {coup}: {winner}", { coup: at + 1, winner: WINNERS[winner] })
    : say("coup-number", "Coup {coup}", { coup: at + 1 });
}

/** Its pairs and its natural. @param {Coup} coup */
export function flagNames(coup) {
  return series(flagsOf(coup).map((flag) => FLAG_NAMES[flag]));
}

/** In cents. @param {number} least @param {number} most */
export function resultRange(least, most) {
  return least === most
    ? signed(least)
    : say("result-range", "{least} to {most}", { least: signed(least), most: signed(most) });
}

/** @param {{bets: number, least: number, most: number}} result */
export function resultSentence({ bets, least, most }) {
  const values = { total: resultRange(least, most), count: bets };
  return sayCount(
    "my-result",
    "My result: {total} on {count} bet.",
    "My result: {total} on {count} bets.",
    values,
  );
}
