/** The lesson. Every rule and figure in it comes from Python. */
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { pageAddress } from "../lib/pages.js";
import { createQuiz } from "../lib/quiz.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { renderBets } from "./bets.js";
import { renderChances } from "./chances.js";
import { renderCoup } from "./coup.js";
import { renderFacts } from "./facts.js";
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
  dispatch({ type: "rules-chosen", rules: { id, tableau: lesson.tableau, bets: lesson.bets } });
  renderFacts(lesson);
});
byId("quiz").addEventListener("keydown", ({ key, repeat }) => repeat || quiz.press(key));
