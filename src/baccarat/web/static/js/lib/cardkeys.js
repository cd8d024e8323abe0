/** Keys for choosing a card with one thumb: a suit if wanted, then a rank. */
import { cardText, SUITS } from "./cards.js";
import { button, h, put } from "./dom.js";
import { say } from "./sentences.js";

/** A typed 1 waits so long for a 0 that would make it a ten. */
const TEN_MS = 1000;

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
      // Translators: beside the four suit keys, with little room.
      h("span", {}, say("suit-first", "Suit (optional), then rank")),
      ...suits,
    ),
    ...ranks,
    back,
  );
  setSuit("");
  /** @param {string} key */
  function press(key) {
    const control = [...suits, ...ranks, back].find((each) => each.dataset.key === key);
    control?.click();
    return Boolean(control);
  }
  let dropAce = () => {};
  return (key) => {
    if (key === "0") dropAce();
    if (key !== "1") return press(key === "0" ? "t" : key);
    dropAce = unlessZeroFollows(() => press("a"));
    return true;
  };
}

/**
 * It acts before anything else that the user does, so that cards keep their order.
 * @param {() => unknown} act @returns {() => void} Calls it off.
 */
function unlessZeroFollows(act) {
  const waiting = new AbortController();
  /** @param {Event} [event] */
  function end(event) {
    const mayBeTen = event instanceof KeyboardEvent && ["0", "Shift"].includes(event.key);
    if (mayBeTen || waiting.signal.aborted) return;
    waiting.abort();
    act();
  }
  for (const type of ["keydown", "pointerdown", "pagehide"])
    addEventListener(type, end, { capture: true, signal: waiting.signal });
  setTimeout(() => end(), TEN_MS);
  return () => waiting.abort();
}
