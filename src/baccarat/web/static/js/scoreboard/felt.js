/** The pad's felt. It is too low for a card's face, so each card is just its rank and suit. */
import { cardText } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { SIDES } from "../lib/hands.js";
import { say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";

/** @param {import("#server").FeltJson | null} felt */
export function drawFelt(felt) {
  return SIDES.map((side) => {
    const cards = felt?.[side].cards.flatMap(({ card }) => card ?? []) ?? [];
    const wins = felt?.winner === side;
    const label = say("hand-of", "{side}'s hand", { side: WINNERS[side] });
    return h(
      "div",
      { class: `felt-hand ${side}`, role: "group", "aria-label": label },
      h(
        "p",
        {},
        WINNERS[side],
        h("span", { class: wins ? "hand-total wins" : "hand-total" }, felt?.[side].total),
        wins && h("span", { class: "unseen" }, say("hand-wins", "Wins")),
      ),
      ...cards.map((card) => h("b", { "data-card": card }, cardText(card))),
    );
  });
}
