/** The tables that this browser has been at, the latest first. */
import { h } from "../lib/dom.js";
import { cents, money, timeText } from "../lib/format.js";
import { TABLES, tableAddress } from "../lib/host.js";
import { keep, recall } from "../lib/kept.js";
import { ENGLISH, LANGUAGE } from "../lib/language.js";
import { say, series } from "../lib/sentences.js";
import { STYLES } from "../lib/terms.js";
import { mySeat } from "./stakes.js";

/** @import {SetupJson, SummaryJson} from "#server" */
/** @import {State, Summary} from "./state.js" */
/**
 * Entries from version 1 have only a token and a name.
 * @typedef {object} Visited
 * @property {string} token
 * @property {string} name The host's, or else `unnamed(number)`.
 * @property {number} [number] It tells apart those with no name.
 * @property {SetupJson["style"]} [style]
 * @property {Record<string, string>} [rules] The rule set's name, in each language that it came in.
 * @property {string} [kind] In older entries, those two as English text.
 * @property {string | null} [balance] Null where you have no money.
 * @property {SummaryJson} [left] Your final figures, if you have left.
 * @property {string[]} [friends]
 * @property {number} [seen]
 */

const MOST_WITHOUT_MONEY = 12;

/** @returns {Visited[]} */
export function visited() {
  return recall(TABLES, []);
}

/** @param {SetupJson} setup */
export function kindOf({ rules, style }) {
  return describeKind(rules.name, style);
}

/** @param {string} rules @param {SetupJson["style"]} style */
function describeKind(rules, style) {
  return say("sign-name", "{rules} · {style}", { rules, style: STYLES[style] });
}

/** What is stored as the name of a table that has none. @param {number} number */
function unnamed(number) {
  return `Table ${number}`;
}

/** @param {Visited} table */
export function visitedName({ name, number }) {
  return number && name === unnamed(number)
    ? say("unnamed-table", "Table {number}", { number })
    : name;
}

/** @param {Visited} table */
export function visitedKind({ style, rules, kind }) {
  if (!style) return LANGUAGE === ENGLISH ? kind : undefined;
  return rules?.[LANGUAGE] ? describeKind(rules[LANGUAGE], style) : STYLES[style];
}

/** @param {SetupJson} setup */
export function limitsOf({ rules }) {
  const limits = { minimum: money(cents(rules.minimum)), maximum: money(cents(rules.maximum)) };
  return say("sign-limits", "Limits {minimum}–{maximum}", limits);
}

/**
 * The list with this table first. None is dropped where money may still sit.
 * @param {Visited[]} tables @param {State} state @param {number} seen @returns {Visited[]}
 */
export function withVisit(tables, state, seen) {
  const { token, setup, table, you, dialog } = state;
  if (!setup || !table) return tables;
  const before = tables.find((each) => each.token === token);
  const number = before?.number ?? Math.max(0, ...tables.map((each) => each.number ?? 0)) + 1;
  const balance = (mySeat(state) ?? state.kept)?.balance ?? null;
  const others = tables.filter((each) => each !== before);
  const dropped = others.filter((each) => each.balance === null).slice(MOST_WITHOUT_MONEY);
  const left = dialog?.name === "left" ? withoutWords(dialog.summary) : before?.left;
  const now = {
    token,
    name: setup.name || unnamed(number),
    number,
    style: setup.style,
    rules: { ...before?.rules, [LANGUAGE]: setup.rules.name },
    balance,
    left: balance ? undefined : left,
    friends: table.seats.filter((seat) => seat.number !== you?.seat).map((seat) => seat.name),
    seen,
  };
  return [now, ...others.filter((each) => !dropped.includes(each))];
}

/** Its reason is asked for again, in the language of the day. @param {Summary} summary */
function withoutWords({ no_expected: _, ...figures }) {
  return figures;
}

/** @param {State} state */
export function rememberTable(state) {
  keep(TABLES, withVisit(visited(), state, Date.now()));
}

/** @param {string} token */
export function forgetTable(token) {
  keep(
    TABLES,
    visited().filter((each) => each.token !== token),
  );
}

/** @param {string} title @param {string} here The token of a table to leave out. */
export function tableLinks(title, here) {
  const links = visited()
    .filter(({ token }) => token !== here)
    .map((each) =>
      h(
        "a",
        { href: tableAddress(each.token) },
        h("bdi", {}, visitedName(each)),
        h("small", {}, about(each)),
      ),
    );
  return links.length ? [h("h3", {}, title), h("div", { class: "table-links" }, ...links)] : [];
}

/** @param {Visited} table */
function about(table) {
  const { balance, friends = [], seen } = table;
  const facts = [
    visitedKind(table),
    balance && say("balance-there", "Balance {amount}", { amount: money(cents(balance)) }),
    // Translators: you have no seat at that table.
    balance === null && say("no-seat-there", "No seat"),
    friends.length && say("with-friends", "With {names}", { names: series(friends) }),
    seen && timeText(seen),
  ];
  return facts.filter(Boolean).join(" · ");
}
