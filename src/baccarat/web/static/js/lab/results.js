/** What a run or a replay found. All of it comes from the form as it was when it was asked for. */
import { button, dataTable, figures, h } from "../lib/dom.js";
import { cents, money, percent, signed } from "../lib/format.js";
import { LANGUAGE } from "../lib/language.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";
import { watch } from "./asking.js";
import { bandsChart, spreadChart } from "./charts.js";
import { betLabel, SYSTEMS } from "./choices.js";
import { plain, queryOf } from "./form.js";

/** @import {BetFiguresJson, SystemFiguresJson} from "#server" */
/** @import {Outcome, State} from "./state.js" */

/** @param {Outcome} outcome @returns {[title: string, name: string, system: SystemFiguresJson][]} */
function titled({ form, result }) {
  return Object.entries(result.systems).map(([name, system]) => {
    const own = form.fields.own && system.title === form.fields.name.trim().replace(/\s+/g, " ");
    const title = own
      ? system.title || say("own-system", "Your own system")
      : SYSTEMS[name.split(":")[0]];
    return [title ?? system.title, name, system];
  });
}

/** @param {Outcome} outcome */
export function drawSystems(outcome) {
  return titled(outcome).map(([title, , system]) => {
    const list = figures([
      [say("mean-result", "Average result"), signed(cents(system.mean_result))],
      [say("median-result", "Median result"), signed(cents(system.results[50]))],
      [
        say("median-coups", "Median coups played"),
        system.coups_lasted[50].toLocaleString(LANGUAGE),
      ],
      // Translators: drawdown, a session's largest fall from its highest balance.
      [say("median-drawdown", "Median fall from a peak"), money(cents(system.drawdowns[50]))],
    ]);
    list.prepend(
      drawShare(say("share-ruined", "Went broke"), shareOf(system, "ruined")),
      drawShare(say("share-ahead", "Ended ahead"), shareOf(system, "ahead")),
    );
    const { goal, stop_loss: stopLoss } = outcome.form.fields;
    const stops = paragraph(
      goal.trim() &&
        say(
          "share-goal",
          "{share} of sessions reached the win goal ({low} to {high}).",
          shareOf(system, "reached_goal"),
        ),
      stopLoss.trim() &&
        say(
          "share-stopped",
          "{share} of sessions hit the stop-loss ({low} to {high}).",
          shareOf(system, "stopped"),
        ),
    );
    return h(
      "section",
      { class: "panel" },
      h("h2", {}, title),
      h("p", {}, h("small", {}, system.description)),
      h("p", {}, system.verdict),
      list,
      stops && h("p", {}, stops),
      system.bets > 0 && h("div", { class: "columns" }, bandsChart(system), spreadChart(system)),
      system.at_limit + system.short > 0 && h("small", {}, betsHeld(system)),
    );
  });
}

/** @param {SystemFiguresJson} system @param {"ruined" | "ahead" | "reached_goal" | "stopped"} name */
function shareOf(system, name) {
  const places = system.intervals[name][1] < 0.001 ? 2 : 1;
  const [low, high] = system.intervals[name].map((each) => percent(each, places));
  return { share: percent(system[name], 1), low, high };
}

/** @param {string} name @param {ReturnType<typeof shareOf>} figures */
function drawShare(name, { share, low, high }) {
  const between = say("share-between", "{low} to {high}", { low, high });
  return h("div", {}, h("dt", {}, name), h("dd", {}, share), h("dd", {}, between));
}

/** @param {SystemFiguresJson} system */
function betsHeld({ bets, at_limit, short }) {
  return sayCount(
    "bets-held",
    "Of {count} bet, {at_limit} were changed to fit the table's limits, and {short} were cut to the money that was left.",
    "Of {count} bets, {at_limit} were changed to fit the table's limits, and {short} were cut to the money that was left.",
    { count: bets, at_limit, short },
  );
}

/** @param {State} state @param {Outcome} outcome */
export function drawSummary(state, outcome) {
  const { form, seed, result, replayed } = outcome;
  const systems = Object.values(result.systems);
  const edges = Object.entries(Object.assign({}, ...systems.map((each) => each.exact_edges)));
  const label = (/** @type {string} */ bet) => betLabel(state, form, bet);
  const counting = Boolean(form.fields.count.trim());
  const said = paragraph(
    sayCount(
      "sessions-each",
      "Each system played {count} session.",
      "Each system played {count} sessions.",
      {
        count: systems[0].sessions,
      },
    ),
    replayed &&
      say(
        "shoe-a-session",
        "Each of your shoes is one session. A few shoes tell you little about the next one.",
      ),
    replayed?.caution,
    replayed && counting && say("count-not-replayed", "The card count is not used here."),
    counting && !replayed
      ? countSentences(
          edges.map(([bet]) => [label(bet), result.bets[bet]]),
          plain(form.fields.trigger) || "0",
        )
      : edgeIsUnchanged(edges.map(([bet, edge]) => edgeOn(label(bet), edge))),
  );
  const key = paragraph(
    counting &&
      !replayed &&
      result.bets[edges[0][0]].placed > 0 &&
      say(
        "count-margins",
        "That advantage is for a flat bet on every such coup that was dealt. Each system's figures below cover only the bets that its sessions made, so its result and margin can differ.",
      ),
    say(
      "intervals-key",
      "The range given with a percentage of sessions is its 95% confidence interval.",
    ),
  );
  const link =
    seed &&
    h(
      "a",
      { href: `?${queryOf(form, seed)}` },
      say("link-repeats-run", "This link repeats the run."),
    );
  return [
    h("p", { class: "lead" }, said),
    h("p", { class: "soft" }, key),
    link && h("p", {}, link),
    replayed && drawShoes(outcome, replayed.nets),
  ];
}

/** @param {string} bet @param {number | null} exact */
function edgeOn(bet, exact) {
  // Translators: this and edge-on are items in the list of system-moral.
  if (exact === null) return say("edge-unknown", "an unknown amount on {bet}", { bet });
  return say("edge-on", "{edge} on {bet}", { edge: percent(exact), bet });
}

/** @param {string[]} each */
function edgeIsUnchanged(each) {
  return say(
    "system-moral",
    "A system changes how wins and losses are spread, but never the house edge, which is {edges}. Any difference below comes from luck, or from the table's rounding, which costs the most on small stakes.",
    { edges: series(each) },
  );
}

/** One count serves all the bets. @param {[label: string, figures: BetFiguresJson][]} bets @param {string} trigger */
function countSentences(bets, trigger) {
  const [[, { placed, share }]] = bets;
  if (!placed) {
    return say(
      "count-never-fired",
      "The count never reached {trigger}, so no bet was made. Try betting at a lower count.",
      { trigger },
    );
  }
  return paragraph(
    say("count-fired", "The count was {trigger} or more on {share} of coups.", {
      trigger,
      share: percent(share),
    }),
    ...bets.map(([bet, figures]) => advantage(bet, figures)),
  );
}

/** @param {string} bet @param {BetFiguresJson} figures */
function advantage(bet, { house_edge: edge, standard_error: error }) {
  if (edge === null) return null;
  const values = { bet, edge: percent(Math.abs(edge)) };
  return paragraph(
    edge < 0
      ? say("count-led", "On those coups, the bettor had an advantage of {edge} on {bet}.", values)
      : say(
          "count-trailed",
          "On those coups, the house had an advantage of {edge} on {bet}.",
          values,
        ),
    error !== null &&
      say(
        "count-doubt",
        "Luck could move that by about {margin} either way (two standard errors).",
        {
          margin: percent(2 * error),
        },
      ),
  );
}

/** @param {Outcome} outcome @param {Record<string, string[]>} nets */
function drawShoes(outcome, nets) {
  const systems = titled(outcome);
  const title = say("results-by-shoe", "Results by shoe");
  const rows = (outcome.shoes ?? []).map((saved, place) => [
    button(saved.title, () => watch(outcome.form, saved), { class: "link" }),
    ...systems.map(([, name]) => signed(cents(nets[name][place]))),
  ]);
  const headings = [
    say("shoe-to-watch", "Shoe (choose one to watch it)"),
    ...systems.map(([each]) => each),
  ];
  return h("section", { class: "panel" }, h("h2", {}, title), dataTable(title, headings, rows));
}
