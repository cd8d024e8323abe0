/** Your figures for a shoe, or for all your time at the table. */
import { cents, money, signed } from "../lib/format.js";
import { expectedText } from "../lib/prices.js";
import { say } from "../lib/sentences.js";

/** @import {ShoeSummaryJson} from "#server" */

/** @param {ShoeSummaryJson} summary @returns {[string, string][]} */
export function resultFigures(summary) {
  return [
    [say("net-result", "Result"), signed(cents(summary.net))],
    [
      say("expected-result", "Expected result"),
      expectedText(summary.expected_net, summary.no_expected),
    ],
    [say("total-staked", "Total staked"), money(cents(summary.staked))],
    [say("total-commission", "Commission"), money(cents(summary.commission))],
  ];
}

export const EXPECTED_EXPLAINED = say(
  "expected-explained",
  "The expected result is what the same bets win or lose on average. The difference is luck.",
);
