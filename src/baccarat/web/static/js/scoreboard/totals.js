/** All the saved shoes together: the keeper's result beside its expected cost, and the shoes' luck. */
import { api } from "../lib/api.js";
import { button, dataTable, field, figures, h, openDialog, put, select } from "../lib/dom.js";
import { cents, money, percent } from "../lib/format.js";
import { expectedText } from "../lib/prices.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { asRecord } from "./card.js";
import { betCount, coupCount, dateText, placeText, resultRange, shoeCount } from "./naming.js";
import { savedShoes } from "./shelf.js";

/** @import {LuckJson, RecordedShoeJson as Shoe, TotalsJson, WinningsJson} from "#server" */
/** @import {Refusal} from "../lib/api.js" */
/** @import {Child} from "../lib/dom.js" */

const PATIENCE_MS = 60_000;
const [RESULT, EXPECTED, STAKED] = [
  say("net-result", "Result"),
  say("totals-expected", "Expected"),
  say("totals-staked", "Staked"),
];

/** A date is free text, and only one with its year first is sure. @param {Shoe} shoe */
function dayOf(shoe) {
  const parts = shoe.date?.match(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)/)?.slice(1) ?? [];
  return parts.map((part) => part.padStart(2, "0")).join("-");
}

/** @param {Shoe[]} shoes */
function undated(shoes) {
  const count = shoes.filter((shoe) => !dayOf(shoe)).length;
  const text = sayCount(
    "undated-left-out",
    "{count} shoe is left out, because its date is missing or not written like 2026-12-25. You can set it under Details.",
    "{count} shoes are left out, because their dates are missing or not written like 2026-12-25. You can set each under Details.",
    { count },
  );
  return count > 0 && h("p", { class: "error" }, text);
}

/** @param {WinningsJson} winnings */
function amounts({ least, most, expected, no_expected, staked }) {
  return [
    resultRange(cents(least), cents(most)),
    expectedText(expected, no_expected),
    money(cents(staked)),
  ];
}

/** @param {string} title @param {string} heading @param {[string, WinningsJson][]} rows */
function winningsTable(title, heading, rows) {
  const cells = rows.map(([name, winnings]) => {
    return [h("span", {}, name, h("small", {}, betCount(winnings.bets))), ...amounts(winnings)];
  });
  return [h("h3", {}, title), dataTable(title, [heading, RESULT, EXPECTED, STAKED], cells)];
}

/** @param {TotalsJson} totals */
function drawWinnings({ total, by_bet, by_date }) {
  if (!total.bets)
    return [
      h(
        "p",
        {},
        say("totals-no-bets", "Record your bets on the score card to see your result here."),
      ),
    ];
  const [result, expected, staked] = amounts(total);
  const about = paragraph(
    say(
      "totals-expected-explained",
      "“Expected” is what the same bets win or lose on average, given the house edge. The difference from your result is luck.",
    ),
    total.no_expected,
    total.open_bets > 0 &&
      sayCount(
        "totals-open-bets",
        "The result is a range because {count} bet is not settled. Open its shoe and choose Settle.",
        "The result is a range because {count} bets are not settled. Open their shoes and choose Settle.",
        { count: total.open_bets },
      ),
  );
  return [
    figures([
      [RESULT, result],
      [EXPECTED, expected],
      [STAKED, staked],
    ]),
    h("p", { class: "soft" }, about),
    ...winningsTable(
      say("totals-by-bet", "By bet"),
      say("bet", "Bet"),
      by_bet.map((each) => [each.label, each]),
    ),
    ...winningsTable(
      say("totals-by-date", "By date"),
      say("shoe-date", "Date"),
      by_date.map((each) => [dateText(each.date) || say("no-date", "No date"), each]),
    ),
  ];
}

/** @param {LuckJson} luck */
function drawLuck({ outcomes, verdict }) {
  const title = say("was-this-unusual", "Was this unusual?");
  const headings = [
    say("luck-winner", "Winner"),
    // Translators: the percentage of coups that ended this way.
    say("luck-share", "Share"),
    say("luck-range", "Range"),
    EXPECTED,
  ];
  const rows = outcomes.map(({ label, count, out_of, low, high, expected }) => [
    h("span", {}, label, h("small", {}, coupCount(count))),
    percent(count / out_of, 1),
    say("share-range", "{low} to {high}", { low: percent(low, 1), high: percent(high, 1) }),
    percent(expected, 1),
  ]);
  return [
    h("h3", {}, title),
    dataTable(title, headings, rows),
    h(
      "p",
      { class: "soft" },
      say(
        "range-explained",
        "“Range” allows for luck: any true chance within it could well have given these results. A share is unusual only if the expected share is outside the range.",
      ),
    ),
    ...verdict.map((line) => h("p", {}, line)),
  ];
}

/** @param {TotalsJson} totals */
function drawTotals(totals) {
  const counts = { shoes: shoeCount(totals.shoes), coups: coupCount(totals.coups) };
  return [
    h("p", { role: "status" }, say("found-in-text", "{shoes}, {coups}.", counts)),
    ...totals.left_out.map((line) => h("p", { class: "error" }, line)),
    ...drawWinnings(totals),
    ...(totals.coups ? drawLuck(totals.luck) : []),
  ];
}

/** @param {Shoe[]} shoes @param {boolean} quick Whether to put off pricing the bets on cards. */
function totalsOf(shoes, quick) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return api("/api/scorecard/totals", { query: { quick }, body: { shoes }, signal, slow: !quick });
}

/** The results still stand if their prices fail to come. @param {TotalsJson} totals @param {Error} error @returns {TotalsJson} */
function unpriced(totals, { message }) {
  const why = { no_expected: message };
  return {
    ...totals,
    total: { ...totals.total, ...why },
    by_bet: totals.by_bet.map((each) => ({ ...each, ...why })),
    by_date: totals.by_date.map((each) => ({ ...each, ...why })),
  };
}

/** @param {Refusal} refusal */
function failure({ message, status }) {
  const cure = status === 413 && say("choose-fewer-shoes", "Choose fewer shoes above.");
  return h("p", { class: "error", role: "alert" }, paragraph(message, cure));
}

export function showTotals() {
  const saved = savedShoes()
    .map(({ shoe }) => shoe)
    .filter((shoe) => shoe.coups.length)
    .reverse();
  const days = [...new Set(saved.map(dayOf))].filter(Boolean).sort().reverse();
  const since = select(
    [
      ["", say("all-saved-shoes", "All saved shoes")],
      ...days.map((day) => [
        day,
        say("shoes-since", "Shoes dated {day} or later", { day: dateText(day) }),
      ]),
    ],
    "",
  );
  const places = [...new Set(saved.map(({ place = "" }) => place))].sort();
  const boxes = places.map(() => h("input", { type: "checkbox", checked: true, onchange: addUp }));
  const wanted = (/** @type {Shoe} */ shoe) =>
    dayOf(shoe) >= since.value && boxes[places.indexOf(shoe.place ?? "")].checked;
  const outcome = h("div", { class: "totals" });
  let asked = 0;

  async function addUp() {
    const [shoes, mine] = [saved.filter(wanted).map(asRecord), ++asked];
    if (!shoes.length)
      return put(outcome, h("p", {}, say("totals-no-coups", "There are no coups to add up.")));
    put(outcome, h("p", { role: "status" }, say("adding-up", "Adding up your shoes…")));
    const show = (/** @type {Child[]} */ drawn) =>
      mine === asked && put(outcome, since.value && undated(saved), ...drawn);
    try {
      const totals = await totalsOf(shoes, true);
      if (show(drawTotals(totals)) && totals.total.expected === null)
        show(drawTotals(await totalsOf(shoes, false).catch((error) => unpriced(totals, error))));
    } catch (error) {
      show([
        failure(/** @type {Refusal} */ (error)),
        button(say("totals-again", "Try again"), addUp),
      ]);
    }
  }
  since.addEventListener("change", addUp);
  openDialog(
    say("totals-title", "Totals"),
    field(say("totals-of", "What to add up"), since),
    ...(places.length > 1 ? places : []).map((place, n) =>
      h(
        "label",
        { class: "check" },
        boxes[n],
        h("bdi", {}, placeText(place) || say("no-place", "No place given")),
      ),
    ),
    outcome,
  );
  addUp();
}
