/** Stepping through a coup, with the tableau's cell lit. */
import { api } from "../lib/api.js";
import { createCardKeys } from "../lib/cardkeys.js";
import { byId, put } from "../lib/dom.js";
import { createHands } from "../lib/hands.js";
import { toast } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { drawTableau } from "../lib/tableau.js";
import { WINNERS } from "../lib/terms.js";

/** @import {TableauJson} from "#server" */

const showHands = createHands(byId("hands"));
const anyOf = (/** @type {string} */ letters) =>
  letters[Math.floor(Math.random() * letters.length)];

let rules = "";
/** @type {TableauJson} */
let tableau;
/** @type {string[]} */
let cards = [];
let over = false;

/** @param {string[]} now */
async function show(now) {
  cards = now;
  over = false;
  try {
    const { felt, next, cells, used } = await api("/api/coup", { body: { rules, cards } });
    if (cards !== now) return;
    [cards, over] = [now.slice(0, used), !next];
    showHands(felt, true);
    const toCome =
      next && say("next-card-is", "The next card is {side}'s.", { side: WINNERS[next] });
    put(byId("steps"), paragraph(...felt.steps, toCome));
    put(
      byId("tableau"),
      ...drawTableau(
        tableau,
        (cell, element) => cells.includes(cell) && element.setAttribute("aria-current", "true"),
      ),
    );
  } catch (error) {
    cards = now.slice(0, -1);
    toast(error);
  }
}

/** @param {string} card */
function add(card) {
  show([...(over ? [] : cards), card[1] ? card : card + anyOf("shdc")]);
}

/** @param {string} id @param {typeof tableau} grid */
export function startCoup(id, grid) {
  [rules, tableau] = [id, grid];
  return show([]);
}

createCardKeys(byId("keys"), add, () => show(cards.slice(0, -1)));
byId("next-card").addEventListener("click", () => add(anyOf("A23456789TJQK")));
byId("new-coup").addEventListener("click", () => show([]));
