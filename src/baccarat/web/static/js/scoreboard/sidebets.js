/** Adding the side bets of a real table to a shoe's rules, from the catalogue. */
import { api } from "../lib/api.js";
import { createCatalogue } from "../lib/catalogue.js";
import { closeDialog, h, openDialog, put } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/sentences.js";
import { rulesOf } from "./naming.js";
import { current, dispatch } from "./store.js";

const ADDED = say(
  "side-bets-added",
  "Side bets added. Choose them under My bet. If a bet depends on ranks or suits, press Cards and enter each card: its suit, then its rank.",
);

export async function showSideBets() {
  const { id, shoe } = current();
  const rules = rulesOf(shoe).text;
  const body = h("div", {}, h("p", {}, say("catalogue-to-come", "Fetching the side bets…")));
  const dialog = openDialog(say("add-side-bets", "Add side bets"), body);
  const error = h("p", { class: "error", role: "alert" });
  const refused = (/** @type {Error} */ { message }) => void put(error, message);

  const found = await Promise.all([
    api("/api/catalogue", {}),
    api("/api/scorecard/rules", { body: { rules } }),
  ]).catch(refused);
  if (!found) return put(body, error);
  const catalogue = createCatalogue(found[0]);
  catalogue.offerBeside(found[1].bets);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const add = catalogue.chosen();
    if (!add.length) return closeDialog();
    const answer = await api("/api/scorecard/rules", { body: { rules, add } }).catch(refused);
    if (!answer || !dialog.open) return;
    closeDialog();
    dispatch({ type: "bets-added", id, was: shoe.rules, rules: answer.rules });
    if (current().shoe.rules === answer.rules) toast(ADDED);
  }

  const save = h("button", { class: "primary" }, say("add-to-this-shoe", "Add to this shoe"));
  put(body, h("form", { onsubmit }, catalogue.element, error, save));
}
