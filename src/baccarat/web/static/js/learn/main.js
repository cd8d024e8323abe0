/** The lesson. Every rule and figure in it comes from Python. */
import { api } from "../lib/api.js";
import { cardText } from "../lib/cards.js";
import { byId, dataTable, h, put } from "../lib/dom.js";
import { cents, money, percent } from "../lib/format.js";
import { pageAddress } from "../lib/pages.js";
import { createQuiz } from "../lib/quiz.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { paragraph, say, series } from "../lib/sentences.js";
import { renderCoup } from "./coup.js";
import { renderRoads } from "./roads.js";
import { dispatch, subscribe } from "./store.js";

/** @import {LessonBetJson} from "#server" */

const quiz = createQuiz(byId("quiz"));
const won = (/** @type {string} */ net) =>
  cents(net) ? money(cents(net)) : say("pays-push", "push");

/** @param {string} label @param {LessonBetJson[]} bets */
function betsTable(label, bets) {
  const rows = bets.map((bet) => [
    h("strong", {}, bet.label),
    h(
      "div",
      {},
      ...bet.wins.map(({ when, net }) =>
        h("div", {}, say("line-wins", "{when}: {net}", { when, net: h("b", {}, won(net)) })),
      ),
    ),
    money(Math.round(bet.house_edge * 10000)),
  ]);
  const headings = [
    say("bet", "Bet"),
    say("what-100-wins", "What 100 wins"),
    say("cost-of-100", "Cost of 100"),
  ];
  return dataTable(label, headings, rows, 2);
}

subscribe((state) => {
  renderCoup(state);
  renderRoads(state);
});
offerRuleSets(async ({ id, progress_key }, signal) => {
  byId("to-table").setAttribute("href", pageAddress("table", new URLSearchParams({ rules: id })));
  quiz.open({ name: `${progress_key}.lesson`, rules: id, drill: "totals" });
  const lesson = await api("/api/lesson", { query: { rules: id }, signal });
  signal.throwIfAborted();
  const { values, tableau, drawing_rules, chances, cheapest, bets, variants, misprint } = lesson;
  dispatch({ type: "rules-chosen", rules: { id, tableau } });
  put(byId("drawing-rules"), ...drawing_rules.map((rule) => h("p", {}, rule)));
  const tens = series(
    Object.keys(values)
      .filter((rank) => values[rank] === 0)
      .map(cardText),
  );
  put(
    byId("values"),
    say(
      "lesson-values",
      "An ace counts {ace}, and {tens} count 0. The others count as marked. Add them up, and keep only the last digit: that is the total. Try a few:",
      { ace: values.A, tens },
    ),
  );
  put(
    byId("cheapest"),
    say(
      "lesson-cost",
      "The cost is what each 100 staked loses in the long run, and {cheapest} costs least. As a share of the stake, that cost is called the house edge. A push gives your stake back.",
      { cheapest },
    ),
  );
  put(
    byId("bets"),
    betsTable(
      say("main-bets", "Main bets"),
      bets.filter((bet) => bet.main),
    ),
  );
  put(
    byId("side-bets"),
    betsTable(
      say("side-bets", "Side bets"),
      bets.filter((bet) => !bet.main),
    ),
  );
  put(
    byId("variants"),
    dataTable(
      say("three-games", "The three games"),
      [say("how-banker-wins", "Banker wins"), ...variants.map((each) => each.name)],
      [
        ...Object.keys(variants[0].wins).map((how) => [
          how,
          ...variants.map((each) => won(each.wins[how])),
        ]),
        [say("house-edge", "House edge"), ...variants.map((each) => percent(each.house_edge))],
      ],
    ),
  );

  put(
    byId("misprint"),
    dataTable(
      say("misprint", "The misprint"),
      [say("casinos", "Casinos"), say("misprint", "The misprint")],
      [
        misprint.map((each) => paragraph(...each.differences)),
        misprint.map((each) => paragraph(...each.example)),
        misprint.map((each) =>
          h(
            "b",
            {},
            say("edge-on-player", "House edge on Player: {edge}", {
              edge: percent(each.player_edge),
            }),
          ),
        ),
      ],
      2,
    ),
  );
  const lab = h(
    "a",
    { href: pageAddress("lab") },
    say("test-any-pattern", "Test any pattern in the lab"),
  );
  put(
    byId("no-memory"),
    say(
      "lesson-no-memory",
      "Banker wins {banker} of coups, Player {player}, and {tie} are ties. The next coup depends only on which cards are left, and a road does not record cards. Streaks are what chance looks like. {lab}.",
      {
        banker: percent(chances.banker, 1),
        player: percent(chances.player, 1),
        tie: percent(chances.tie, 1),
        lab,
      },
    ),
  );
});
byId("quiz").addEventListener("keydown", ({ key, repeat }) => repeat || quiz.press(key));
