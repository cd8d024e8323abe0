/** Offering the catalogue's bets: as they are, or as a copy to change. */
import { button, byId, enable, h, inputById } from "../lib/dom.js";
import { redraw, showText } from "../lib/redraw.js";
import { say } from "../lib/sentences.js";
import { drawLines, showOptions } from "./drawing.js";
import { append } from "./form.js";
import { catalogueOf, FULL_SHOE, formOf, shoeOdds } from "./questions.js";
import { catalogueLabel } from "./selectors.js";
import { current, dispatch } from "./store.js";

/** @import {State} from "./state.js" */

/** @param {State} state */
function pickedBet(state) {
  return catalogueOf(state).find(({ name }) => name === state.picked);
}

/** @param {State} state */
function canAdd(state) {
  const onTable = shoeOdds(state, FULL_SHOE).answer?.bets.map(({ name }) => name) ?? [];
  return pickedBet(state) && ![...onTable, ...state.design.add].includes(state.picked);
}

/** @param {string[]} bet Its name and label. */
function drawAdded([name, bet]) {
  const remove = () => {
    dispatch({ type: "remove-added", name });
    byId("add").focus();
  };
  const label = { "aria-label": say("odds-remove-added", "Remove {bet}", { bet }) };
  return h("li", {}, h("bdi", {}, bet), button("×", remove, label));
}

/** @param {State} state */
export function renderCatalogue(state) {
  const options = catalogueOf(state).map(({ name, label }) => [name, label]);
  const picked = pickedBet(state);
  const added = state.design.add.map((name) => [name, catalogueLabel(state, name)]);
  const prompt = ["", say("odds-choose-bet", "Choose a bet")];
  showOptions(byId("catalogue"), [prompt, ...options], state.picked);
  redraw(byId("catalogue-lines"), picked, () => [picked && drawLines(picked.label, picked.lines)]);
  redraw(byId("added"), added, () => added.map(drawAdded));
  const onTable = picked && !canAdd(state);
  showText(
    byId("add"),
    onTable
      ? say("odds-on-the-table", "Already on the table")
      : say("odds-add-to-table", "Add to the table"),
  );
  enable(byId("add"), canAdd(state));
  enable(byId("copy"), picked);
}

byId("catalogue").addEventListener("change", () =>
  dispatch({ type: "pick", name: inputById("catalogue").value }),
);
byId("add").addEventListener("click", () => {
  if (canAdd(current())) dispatch({ type: "add", name: current().picked });
});
byId("copy").addEventListener("click", () => {
  const state = current();
  const copy = formOf(state)?.copies.find(({ name }) => name === state.picked);
  if (copy) append([], { label: copy.label, labels: copy.labels, lines: copy.lines });
});
