/** Drawing the state. */
import { button, byId, h, inputById, onChange } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { redraw } from "../lib/redraw.js";
import { say } from "../lib/sentences.js";
import { renderCards } from "./cards.js";
import { renderCatalogue } from "./catalogue.js";
import { showOptions } from "./drawing.js";
import { renderEdges } from "./edges.js";
import { renderForm } from "./form.js";
import { choicesOf, decksOf, formOf } from "./questions.js";
import { rulesName } from "./selectors.js";
import { renderSharing } from "./sharing.js";
import { dispatch } from "./store.js";

/** @import {State} from "./state.js" */

const showRefusal = onChange((/** @type {State["refusal"]} */ refusal) =>
  toast(refusal?.text ?? ""),
);

/** @param {State} state */
function renderChoices(state) {
  const decks = decksOf(state) ?? [];
  const counts = Array.from({ length: formOf(state)?.most_decks ?? 0 }, (_, n) => n + 1);
  showOptions(
    byId("rules"),
    choicesOf(state).map((id) => [id, rulesName(state, id)]),
    state.design.rules,
  );
  showOptions(
    byId("decks"),
    [...new Set(counts.concat(decks))].map((count) => [`${count}`, `${count}`]),
    `${decks}`,
  );
  inputById("compare").checked = state.shoe.compare;
}

/** @param {State["news"]} news */
function drawNews(news) {
  if (!news) return [];
  return [
    h("p", {}, news.text),
    news.undo && button(say("undo", "Undo"), () => dispatch({ type: "undo" })),
    button(say("close", "Close"), () => dispatch({ type: "news", text: null })),
  ];
}

/** @param {State} state */
export function render(state) {
  renderChoices(state);
  renderCards(state);
  renderEdges(state);
  renderCatalogue(state);
  renderForm(state);
  renderSharing(state);
  showRefusal(state.refusal);
  redraw(byId("news"), state.news?.text, () => drawNews(state.news));
}
