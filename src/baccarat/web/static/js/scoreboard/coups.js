/** The list of coups, and the dialog that changes an earlier one. */
import { cardText } from "../lib/cards.js";
import { button, byId, closeDialog, h, onChange, openDialog, put } from "../lib/dom.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { INITIALS } from "../lib/terms.js";
import { betsForm, showOpenBets } from "./bets.js";
import { coupTitle, flagNames, resultSentence } from "./naming.js";
import { markedCoup, myResult, upToDate, winnerAt } from "./selectors.js";
import { current, dispatch } from "./store.js";

/** @import {State} from "./state.js" */

const list = byId("coups");
const followCoups = onChange((/** @type {number} */ _at, /** @type {string} */ _id) =>
  bringIntoView(),
);

/** The coup being corrected, or else the newest. */
function bringIntoView() {
  const item = list.querySelector(".chosen")?.parentElement ?? list.lastElementChild;
  if (item instanceof HTMLElement)
    list.scrollTo(item.offsetLeft - list.clientWidth / 2, item.offsetTop - list.clientHeight / 2);
}

/** @param {State} state @param {number} at */
function faultsAt(state, at) {
  const marked = markedCoup(state, at);
  return marked ? [...marked.faults, ...marked.cautions] : [];
}

/** Each button is kept and changed in place, so that an answer cannot take it from under a finger. @param {State} state */
export function renderCoups(state) {
  const { coups } = state.shoe;
  while (list.children.length > coups.length) list.lastElementChild?.remove();
  for (let at = list.children.length; at < coups.length; at++) {
    const face = h("span", { "aria-hidden": "true" }, h("b"), h("small", {}, at + 1));
    list.append(
      h(
        "li",
        {},
        h(
          "button",
          { type: "button", onclick: () => showCoup(at) },
          h("span", { class: "unseen" }),
          face,
        ),
      ),
    );
  }
  for (const [at, key] of list.querySelectorAll("button").entries()) {
    const [winner, faulty] = [winnerAt(state, at), faultsAt(state, at).length > 0];
    const coup = coupTitle(at, winner);
    const title = faulty
      ? say("coup-with-fault", "{coup}, which has a mistake in it", { coup })
      : coup;
    key.className = [
      winner,
      at === state.work.correction?.at && "chosen",
      coups[at].bets && "with-bet",
    ]
      .filter(Boolean)
      .join(" ");
    const [name, initial] = key.querySelectorAll(".unseen, b");
    if (name.textContent === title) continue;
    put(name, title);
    put(initial, winner ? INITIALS[winner] : "?", faulty && "!");
  }
  followCoups(state.work.correction?.at ?? coups.length - 1, state.id);
  renderResult(state);
}

/** @param {State} state */
function renderResult(state) {
  // For the moment that an answer takes, the last figure is better than a part of the new one.
  if (state.marked && !upToDate(state) && !state.delays.roads) return;
  const result = myResult(state);
  const text = paragraph(
    result.bets > 0 && resultSentence(result),
    result.unknown > 0 &&
      sayCount(
        "bets-not-counted",
        "{count} bet is not counted yet.",
        "{count} bets are not counted yet.",
        { count: result.unknown },
      ),
  );
  const hint = state.shoe.coups.length
    ? say("choose-a-coup", "To change a coup, choose it below.")
    : say("enter-first-coup", "Enter each coup below as it is dealt.");
  put(byId("my-result"), text || hint);
  byId("settle").hidden = !result.open;
  put(
    byId("settle"),
    sayCount("settle-bets", "Settle {count} bet", "Settle {count} bets", { count: result.open }),
  );
}

/** @param {number} at */
function showCoup(at) {
  const state = current();
  const was = state.shoe.coups[at];
  /** @param {string} label @param {"correct" | "insert" | "remove" | "forget-cards"} type */
  const act = (label, type) =>
    button(label, () => {
      closeDialog();
      dispatch({ type, at, was });
    });
  const [player, banker] = [was.player, was.banker].map((hand = []) =>
    hand.map(cardText).join(" "),
  );
  const totals = { player: was.player_total ?? "?", banker: was.banker_total ?? "?" };
  const shown = paragraph(
    player && say("both-hands", "Player {player}, Banker {banker}.", { player, banker }),
    (was.player_total ?? was.banker_total) !== undefined &&
      say("both-totals", "Totals: Player {player}, Banker {banker}.", totals),
  );
  openDialog(
    coupTitle(at, winnerAt(state, at)),
    h("p", {}, paragraph(shown, flagNames(was))),
    ...faultsAt(state, at).map((fault) => h("p", { class: "error" }, fault)),
    ...(markedCoup(state, at)?.missing ?? []).map((lack) => lack && h("p", {}, lack)),
    h(
      "div",
      { class: "buttons" },
      act(say("correct-coup", "Correct this coup"), "correct"),
      act(say("insert-before", "Insert a coup before it"), "insert"),
      act(say("remove-coup", "Remove this coup"), "remove"),
      shown &&
        winnerAt(state, at) &&
        act(say("forget-cards", "Remove its cards, keep the result"), "forget-cards"),
    ),
    h("h3", {}, say("my-bets", "My bets")),
    betsForm(
      was.bets ?? [],
      (bets) => dispatch({ type: "bets", at, was, bets }),
      markedCoup(state, at)?.nets ?? [],
    ),
  );
}

new ResizeObserver(bringIntoView).observe(list);
byId("settle").addEventListener("click", showOpenBets);
