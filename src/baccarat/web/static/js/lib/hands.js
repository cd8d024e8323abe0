/** The two hands, drawn as the server says they stand. New cards slide in, in dealing order. */
import { drawCard } from "./cards.js";
import { h, put } from "./dom.js";
import { say } from "./sentences.js";
import { WINNERS } from "./terms.js";

/** @import {FeltJson} from "#server" */

export const SIDES = /** @type {const} */ (["player", "banker"]);

/** @param {HTMLElement} root @param {Element} [shoe] Where the cards come from. */
export function createHands(root, shoe) {
  const parts = SIDES.map((side) => {
    const total = h("span", { class: "hand-total" });
    // Translators: a small tag beside the winning hand.
    const wins = h("span", { class: "tag" }, say("hand-wins", "Wins"));
    const cards = h("div", { class: "hand-cards" });
    const heading = h("p", { class: "hand-title" }, wins, WINNERS[side], total);
    const label = say("hand-of", "{side}'s hand", { side: WINNERS[side] });
    root.append(
      h("div", { class: `hand ${side}`, role: "group", "aria-label": label }, heading, cards),
    );
    return { side, total, wins, cards };
  });

  /** @param {FeltJson | null} felt */
  function show(felt, moving = false) {
    /** @type {HTMLElement[]} */
    const dealt = [];
    for (const { side, total, wins, cards } of parts) {
      const hand = felt?.[side] ?? { cards: [], total: null };
      put(total, hand.total);
      wins.hidden = felt?.winner !== side;
      while (cards.children.length > hand.cards.length) cards.lastElementChild?.remove();
      hand.cards.forEach(({ place, card }, n) => {
        const old = /** @type {HTMLElement | undefined} */ (cards.children[n]);
        if (old?.dataset.card === String(card)) return;
        const motion = moving ? (old ? "turned" : "dealt") : "";
        const slot = h(
          "div",
          { class: `slot ${motion}`, "data-card": String(card) },
          drawCard(card),
        );
        slot.style.setProperty("--order", String(place < 4 ? place : 1));
        if (old) old.replaceWith(slot);
        else cards.append(slot);
        if (motion === "dealt") dealt.push(slot);
      });
    }
    if (shoe) for (const slot of dealt) startFrom(shoe, slot); // once they all have their places
  }
  show(null);
  return show;
}

/** @param {Element} shoe @param {HTMLElement} slot */
export function startFrom(shoe, slot) {
  slot.style.animationName = "none"; // or it would be measured where it starts
  const [from, to] = [shoe.getBoundingClientRect(), slot.getBoundingClientRect()];
  const [x, y] = [from.x - to.x - to.width / 2, from.y + (from.height - to.height) / 2 - to.y];
  slot.style.setProperty("--from", `translate(${x}px, ${y}px) scale(0.3)`);
  slot.style.animationName = "";
}
