/** Stepping through a coup, with the tableau's cell lit. */
import { createCardKeys } from "../lib/cardkeys.js";
import { byId, enable, onChange, put } from "../lib/dom.js";
import { createHands } from "../lib/hands.js";
import { paragraph, say } from "../lib/sentences.js";
import { drawTableau } from "../lib/tableau.js";
import { WINNERS } from "../lib/terms.js";
import { dispatch } from "./store.js";

/** @import {State} from "./state.js" */

const showHands = createHands(byId("hands"));
const anyOf = (/** @type {string} */ letters) =>
  letters[Math.floor(Math.random() * letters.length)];

const showCoup = onChange(
  (/** @type {State["coup"]} */ coup, /** @type {State["rules"]} */ rules) => {
    if (!coup || !rules) return;
    const { felt, next, cells } = coup;
    showHands(felt, true);
    const toCome = next
      ? say("next-card-is", "The next card is {side}'s.", { side: WINNERS[next] })
      : say("coup-is-over", "The coup is over.");
    put(byId("steps"), paragraph(...felt.steps, toCome));
    put(
      byId("tableau"),
      ...drawTableau(
        rules.tableau,
        (cell, element) => cells.includes(cell) && element.setAttribute("aria-current", "true"),
      ),
    );
  },
);

/** @param {State} state */
export function renderCoup({ coup, rules, over }) {
  showCoup(coup, rules);
  byId("new-coup").classList.toggle("primary", over);
  byId("next-card").classList.toggle("primary", !over);
  const ranks = byId("keys").querySelectorAll(":scope > :not(.suits, [data-key=backspace])");
  for (const key of [byId("next-card"), ...ranks]) enable(key, !over);
}

/** @param {string} card */
function add(card) {
  dispatch({ type: "card-added", card: card[1] ? card : card + anyOf("shdc") });
}

/** @param {number} count */
function takeBack(count) {
  dispatch({ type: "cards-taken-back", count });
}

createCardKeys(byId("keys"), add, () => takeBack(1));
byId("next-card").addEventListener("click", () => add(anyOf("A23456789TJQK")));
byId("new-coup").addEventListener("click", () => takeBack(Infinity));
