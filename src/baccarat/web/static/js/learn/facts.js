/** The parts of the lesson that depend only on the rules chosen. */
import { cardText } from "../lib/cards.js";
import { byId, dataTable, h, put } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { pageAddress } from "../lib/pages.js";
import { paragraph, say, series } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { won } from "./bets.js";

/** @import {LessonJson} from "#server" */

/** By their keys in the answer, which are English in any language. @type {Record<string, string>} */
const BANKER_WINS = {
  "with 8": say("banker-wins-with-8", "Wins with 8"),
  "with 6": say("banker-wins-with-6", "Wins with 6"),
  "with a three-card 7": say("banker-wins-with-three-card-7", "Wins with a three-card 7"),
};

/** @param {LessonJson} lesson */
export function renderFacts({ values, drawing_rules, variants, misprint, chances }) {
  put(byId("values"), cardValues(values));
  put(byId("drawing-rules"), ...drawing_rules.map((rule) => h("p", {}, rule)));
  put(byId("variants"), variantsTable(variants));
  put(byId("misprint"), misprintTable(misprint));
  put(byId("no-memory"), whyRoadsPredictNothing(chances));
}

/** @param {LessonJson["values"]} values */
function cardValues(values) {
  const tens = Object.keys(values).filter((rank) => values[rank] === 0);
  return say(
    "lesson-values",
    "An ace counts {ace}. The cards {tens} count 0, and the others count their number. Add them up, and keep only the last digit: that is the hand's total. Try a few:",
    { ace: values.A, tens: series(tens.map(cardText)) },
  );
}

/** @param {LessonJson["variants"]} variants */
function variantsTable(variants) {
  const wins = Object.keys(variants[0].wins).map((how) => [
    BANKER_WINS[how] ?? how,
    ...variants.map((each) => won(each.wins[how])),
  ]);
  const edges = variants.map((each) => percent(each.house_edge));
  return dataTable(
    say("three-games", "The three games"),
    [WINNERS.banker, ...variants.map((each) => each.name)],
    [...wins, [say("house-edge", "House edge"), ...edges]],
  );
}

/** @param {LessonJson["misprint"]} both The casinos' rules, and then the misprinted ones. */
function misprintTable(both) {
  const title = say("misprint", "The misprint");
  const edges = both.map(({ player_edge }) => {
    const edge = percent(player_edge);
    return h("b", {}, say("edge-on-player", "House edge on Player: {edge}", { edge }));
  });
  const rows = [
    both.map((each) => paragraph(...each.differences)),
    both.map((each) => paragraph(...each.example)),
    edges,
  ];
  return dataTable(title, [say("casinos", "In casinos"), title], rows, 2);
}

/** @param {LessonJson["chances"]} chances */
function whyRoadsPredictNothing(chances) {
  const [banker, player, tie] = [chances.banker, chances.player, chances.tie].map((chance) =>
    percent(chance, 1),
  );
  const invitation = say("test-any-pattern", "Test any pattern in the lab.");
  const lab = h("a", { href: pageAddress("lab") }, invitation);
  return say(
    "lesson-no-memory",
    "Banker wins {banker} of coups, Player wins {player}, and {tie} are ties. The next coup depends only on which cards are left, and a road does not record cards. Streaks come up by chance alone. {lab}",
    { banker, player, tie, lab },
  );
}
