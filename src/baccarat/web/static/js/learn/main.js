/** The lesson. Every rule and figure in it comes from the server. */
import { api } from "../lib/api.js";
import { cardText } from "../lib/cards.js";
import { byId, dataTable, h, put } from "../lib/dom.js";
import { cents, money, percent } from "../lib/format.js";
import { createQuiz } from "../lib/quiz.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { startCoup } from "./coup.js";
import "./roads.js";

/** @import {LessonBetJson} from "#server" */

const quiz = createQuiz(byId("quiz"));
const won = (/** @type {string} */ net) => (cents(net) ? money(cents(net)) : "push");

/** @param {string} label @param {LessonBetJson[]} bets */
function betsTable(label, bets) {
  const rows = bets.map((bet) => [
    h("strong", {}, bet.label),
    h(
      "div",
      {},
      ...bet.wins.map((line) => h("div", {}, `${line.when}: `, h("b", {}, won(line.net)))),
    ),
    money(Math.round(bet.house_edge * 10000)),
  ]);
  return dataTable(label, ["Bet", "What 100 wins", "Cost of 100"], rows, 2);
}

offerRuleSets(async ({ id }) => {
  const { values, tableau, chances, cheapest, bets, variants, misprint } = await api(
    "/api/lesson",
    { query: { rules: id } },
  );
  const worth = (/** @type {number} */ value) =>
    Object.keys(values)
      .filter((rank) => values[rank] === value)
      .map(cardText)
      .join(", ");
  put(
    byId("values"),
    `An ace counts ${values.A}, and ${worth(0)} count 0. The others count as marked. Add them up, and keep only the last digit. Try a few:`,
  );
  put(
    byId("cheapest"),
    `The cost is what each 100 staked loses in the long run, and ${cheapest} costs least. A push gives your stake back.`,
  );
  put(
    byId("bets"),
    betsTable(
      "Main bets",
      bets.filter((bet) => bet.main),
    ),
  );
  put(
    byId("side-bets"),
    betsTable(
      "Side bets",
      bets.filter((bet) => !bet.main),
    ),
  );
  put(
    byId("variants"),
    dataTable(
      "The three games",
      ["Banker wins", ...variants.map((each) => each.name)],
      [
        ...Object.keys(variants[0].wins).map((how) => [
          how,
          ...variants.map((each) => won(each.wins[how])),
        ]),
        ["House edge", ...variants.map((each) => percent(each.house_edge))],
      ],
    ),
  );
  const [right, wrong] = misprint;

  put(
    byId("misprint"),
    dataTable(
      "The misprint",
      ["Casinos", "The misprint"],
      [
        [right.differences.join(" "), wrong.differences.join(" ")],
        [right.example.join(" "), wrong.example.join(" ")],
        [right, wrong].map((side) =>
          h("b", {}, `House edge on Player: ${percent(side.player_edge)}`),
        ),
      ],
      2,
    ),
  );
  put(
    byId("no-memory"),
    `Banker wins ${percent(chances.banker, 1)} of coups, Player ${percent(chances.player, 1)}, and ${percent(chances.tie, 1)} are ties. The next coup depends only on which cards are left, and a road does not record cards. Streaks are what chance looks like. `,
    h("a", { href: "/lab" }, "Test any pattern in the lab"),
    ".",
  );
  byId("to-table").setAttribute("href", `/?${new URLSearchParams({ rules: id })}`);
  await Promise.all([
    quiz.start({ rules: id, drill: "totals", progress: {} }),
    startCoup(id, tableau),
  ]);
});
byId("quiz").addEventListener("keydown", (event) => quiz.press(event.key));
