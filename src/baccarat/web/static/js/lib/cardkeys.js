/** Keys for choosing a card with one thumb: a suit if wanted, then a rank. */
import { cardText, SUITS } from "./cards.js";
import { button, h, put } from "./dom.js";
import { say } from "./sentences.js";

/**
 * @param {HTMLElement} root @param {(card: string) => void} choose @param {() => void} takeBack
 * @returns {(key: string) => boolean} Takes the same from a keyboard.
 */
export function createCardKeys(root, choose, takeBack) {
  let suit = "";
  /** @param {string} chosen */
  function setSuit(chosen) {
    suit = chosen;
    for (const [n, key] of suits.entries())
      key.setAttribute("aria-pressed", String("shdc"[n] === suit));
  }
  const suits = [..."shdc"].map((each) =>
    button(SUITS[each].symbol, () => setSuit(suit === each ? "" : each), {
      "aria-label": SUITS[each].name,
      "data-key": each,
    }),
  );
  const ranks = [..."A23456789TJQK"].map((rank) =>
    button(
      cardText(rank),
      () => {
        choose(rank + suit);
        setSuit("");
      },
      { "data-key": rank.toLowerCase() },
    ),
  );
  const back = button("⌫", () => (suit ? setSuit("") : takeBack()), {
    "aria-label": say("take-back-a-card", "Take back a card"),
    "data-key": "backspace",
  });
  root.classList.add("card-keys");
  put(
    root,
    h(
      "div",
      { class: "suits" },
      h("span", {}, say("suit-first", "Suit first, if you like")),
      ...suits,
    ),
    ...ranks,
    back,
  );
  setSuit("");
  return (key) => {
    const wanted = { 0: "t", 1: "a" }[key] ?? key;
    const control = [...suits, ...ranks, back].find((each) => each.dataset.key === wanted);
    control?.click();
    return Boolean(control);
  };
}
