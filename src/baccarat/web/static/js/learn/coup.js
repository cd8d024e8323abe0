/** Stepping through a coup, with the tableau's cell lit. */
import { api } from "../lib/api.js";
import { createCardKeys } from "../lib/cardkeys.js";
import { byId, put } from "../lib/dom.js";
import { title } from "../lib/format.js";
import { createHands } from "../lib/hands.js";
import { toast } from "../lib/notices.js";
import { drawTableau } from "../lib/tableau.js";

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
    put(byId("steps"), felt.steps.join(" "), next && ` The next card is ${title(next)}'s.`);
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
