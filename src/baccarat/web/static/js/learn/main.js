/** The lesson. Every rule and figure in it comes from Python. */
import { api } from "../lib/api.js";
import { cardText } from "../lib/cards.js";
import { byId, dataTable, h, put } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { pageAddress } from "../lib/pages.js";
import { createQuiz } from "../lib/quiz.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { paragraph, say, series } from "../lib/sentences.js";
import { renderBets, won } from "./bets.js";
import { renderChances } from "./chances.js";
import { renderCoup } from "./coup.js";
import { renderRoads } from "./roads.js";
import { dispatch, subscribe } from "./store.js";

const quiz = createQuiz(byId("quiz"));

subscribe((state) => {
  renderCoup(state);
  renderChances(state);
  renderBets(state.rules, state.prices);
  renderRoads(state);
});
offerRuleSets(async ({ id, progress_key }, signal) => {
  byId("to-table").setAttribute("href", pageAddress("table", new URLSearchParams({ rules: id })));
  quiz.open({ name: `${progress_key}.lesson`, rules: id, drill: "totals" });
  const lesson = await api("/api/lesson", { query: { rules: id }, signal });
  signal.throwIfAborted();
  const { values, tableau, drawing_rules, chances, bets, variants, misprint } = lesson;
  dispatch({ type: "rules-chosen", rules: { id, tableau, bets } });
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
