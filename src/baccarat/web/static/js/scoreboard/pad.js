/** The keys that enter a coup: as a result, or card by card as the tableau calls for them. */
import { createCardKeys } from "../lib/cardkeys.js";
import { byId, enable, h, inputById, onChange, put } from "../lib/dom.js";
import { cents, money, readAmount, sum } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { say, sayCount } from "../lib/sentences.js";
import { DOUBLE_TAP_MS } from "../lib/taps.js";
import { WINNERS } from "../lib/terms.js";
import { betChoices, showStandingBets } from "./bets.js";
import { drawFelt } from "./felt.js";
import { betCount, coupTitle } from "./naming.js";
import { byCards, canRedo, canUndo, dealtFor, draft, felt } from "./selectors.js";
import { current, dispatch } from "./store.js";

/** @import {Winner} from "../lib/terms.js" */
/** @import {Flag} from "./card.js" */
/** @import {StandingBet, State} from "./state.js" */

const BOUNCE_MS = 130;
const COUNTED_ONCE = say("counted-once", "That was a double tap, so only one coup was entered.");
const BAD_STAKE = say("bad-standing-stake", "Write the stake in figures, like 10, 2.50 or 1000.");

const [bet, stake] = [inputById("bet"), inputById("stake")];
const flagKeys = [...byId("result-pad").querySelectorAll("[data-flag]")];
const flagOf = (/** @type {Element} */ key) => /** @type {Flag} */ (key.getAttribute("data-flag"));
const showPrompt = onChange((/** @type {string} */ text) => put(byId("prompt"), text));
const showChoices = onChange((/** @type {string} */ _) => {
  const choices = betChoices(current(), current().pad.bets[0].bet).map(([value, label]) =>
    h(
      "option",
      { value },
      value
        ? say("my-bet", "My bet: {bet}", { bet: label })
        : say("no-bet-of-mine", "My bet: none"),
    ),
  );
  put(bet, ...choices);
});
/** @type {(key: string) => boolean} */
let cardKey;
/** Each shoe has new keys, so that a suit chosen on one is not carried to the next. */
const showCardKeys = onChange((/** @type {string} */ _id) => {
  cardKey = createCardKeys(byId("card-keys"), (card) => dispatch({ type: "card", card }), takeBack);
});

let tookBackAt = -Infinity;

function takeBack() {
  dispatch({ type: "take-back", again: performance.now() - tookBackAt < DOUBLE_TAP_MS });
  tookBackAt = performance.now();
}

/** @param {State} state */
function cardWanted(state) {
  const { cards } = draft(state);
  const answer = cards.length
    ? dealtFor(state, cards)
    : { next: /** @type {const} */ ("player"), used: 0 };
  if (!answer || (state.work.waiting.length && state.delays.cards))
    return say("next-card", "the next card");
  if (!answer.next) return say("take-back-wrong-cards", "press ⌫ to change cards");
  const side = WINNERS[answer.next];
  if (answer.used < 2) return say("first-card-of", "{side}'s first card", { side });
  if (answer.used < 4) return say("second-card-of", "{side}'s second card", { side });
  return say("third-card-of", "{side}'s third card", { side });
}

/** @param {State} state */
function coupWanted({ shoe, pad, display, work: { correction } }) {
  const unseenBets = pad.bets[0].bet && (display || pad.bets.length > 1) && !pad.byCards;
  if (!correction && unseenBets) {
    const staked = money(sum(pad.bets.map(({ stake }) => cents(readAmount(stake) || "0"))));
    return say("coup-with-stakes", "Coup {coup}: betting {staked}", {
      coup: shoe.coups.length + 1,
      staked,
    });
  }
  if (!correction) return coupTitle(shoe.coups.length, undefined);
  const coup = correction.at + 1;
  if (!correction.replacing) return say("inserting-coup", "Insert before coup {coup}", { coup });
  // Translators: "Correct" is a verb. The user is entering this coup again.
  return say("correcting-coup", "Correct coup {coup}", { coup });
}

/** @param {State} state */
export function renderPad(state) {
  const { correction, waiting } = state.work;
  const [coup, cards] = [coupWanted(state), byCards(state)];
  showPrompt(
    // Translators: as in "Coup 3: Player's first card". It has two short lines on a phone.
    cards ? say("card-prompt", "{coup}: {card}", { coup, card: cardWanted(state) }) : coup,
  );
  byId("pad").classList.toggle("correcting", Boolean(correction));
  byId("pad").classList.toggle("replacing", Boolean(correction?.replacing));
  byId("by-cards").setAttribute("aria-pressed", String(cards));
  [byId("card-pad").hidden, byId("result-pad").hidden] = [!cards, cards];
  // Cancel takes the place of Redo, which has nothing to do meanwhile, so that no key moves.
  const cancellable = Boolean(correction || (waiting.length && state.delays.cards));
  [byId("cancel").hidden, byId("redo").hidden] = [!cancellable, cancellable];
  enable(byId("undo"), canUndo(state));
  enable(byId("redo"), canRedo(state));
  for (const key of flagKeys)
    key.setAttribute("aria-pressed", String(draft(state).flags.includes(flagOf(key))));
  showCardKeys(state.id);
  put(byId("hands"), ...drawFelt(felt(state)));
  renderStandingBets(state);
}

/** @param {State} state */
function renderStandingBets(state) {
  const [first, ...others] = state.pad.bets;
  showChoices(JSON.stringify(betChoices(state, first.bet)));
  if (bet.value !== first.bet) bet.value = first.bet;
  if (stake.value !== first.stake) stake.value = first.stake;
  stake.setAttribute("aria-invalid", String(!readAmount(first.stake)));
  const more = byId("more-bets");
  stake.hidden = more.hidden = !first.bet;
  more.classList.toggle("primary", others.length > 0);
  // Translators: a narrow button, with room for four wide characters.
  const add = say("add-bets", "Add bet");
  more.textContent = others.length ? betCount(others.length + 1) : add;
}

/** @param {Partial<StandingBet>} changes */
function changeFirstBet(changes) {
  const [first, ...others] = current().pad.bets;
  dispatch({ type: "standing-bets", bets: [{ ...first, ...changes }, ...others] });
}

/** Cards that wait may be many coups, and Undo cannot bring them back. */
function cancel() {
  const count = current().work.waiting.filter((tap) => "card" in tap).length;
  const question = sayCount(
    "confirm-cancel-cards",
    "Throw away the {count} card that is waiting to be added?",
    "Throw away the {count} cards that are waiting to be added?",
    { count },
  );
  if (!count || confirm(question)) dispatch({ type: "cancel" });
}

/** @type {Record<string, string>} */
const KEYS = {
  p: "[data-winner=player]",
  b: "[data-winner=banker]",
  t: "[data-winner=tie]",
  1: "[data-flag=player_pair]",
  2: "[data-flag=natural]",
  3: "[data-flag=banker_pair]",
  backspace: "#undo",
};
/** @type {Record<string, string>} */
const ALWAYS = {
  u: "#undo",
  y: "#redo",
  m: "#by-cards",
  f: "#display",
  escape: "#cancel:not([hidden])",
};

/** @param {string} key */
export function padKey(key) {
  if (byCards(current()) && !ALWAYS[key]) return cardKey(key);
  const selector = ALWAYS[key] ?? KEYS[key];
  const control = selector && document.querySelector(selector);
  if (control instanceof HTMLElement) control.click();
  return Boolean(control);
}

for (const key of flagKeys)
  key.addEventListener("click", () => dispatch({ type: "flag", flag: flagOf(key) }));
for (const key of byId("result-pad").querySelectorAll("button")) {
  const winner = /** @type {Winner | undefined} */ (key.dataset.winner);
  let ignoreUntil = 0;
  // Quick taps may be a streak being copied, but not with money on them, nor to end a correction.
  key.addEventListener("click", ({ detail, timeStamp }) => {
    if (!winner) return;
    if (detail && timeStamp < ignoreUntil) return toast(COUNTED_ONCE);
    const { work, pad } = current();
    ignoreUntil = timeStamp + (work.correction || pad.bets[0].bet ? DOUBLE_TAP_MS : BOUNCE_MS);
    dispatch({ type: "result", winner });
  });
}
for (const type of /** @type {const} */ (["undo", "redo"])) {
  byId(type).addEventListener("click", () => dispatch({ type }));
}
byId("cancel").addEventListener("click", cancel);
byId("by-cards").addEventListener("click", () => dispatch({ type: "mode" }));
byId("more-bets").addEventListener("click", showStandingBets);
bet.addEventListener("change", () => changeFirstBet({ bet: bet.value }));
stake.addEventListener("input", () => changeFirstBet({ stake: stake.value }));
stake.addEventListener("change", () => readAmount(stake.value) || toast(BAD_STAKE));
stake.addEventListener("focus", () => stake.select());
// While a field has the focus, the single-key shortcuts type into it.
for (const field of [bet, stake]) {
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (["Enter", "Escape"].includes(key) && !isComposing) field.blur();
  });
}
bet.addEventListener("pointerdown", () =>
  bet.addEventListener("change", () => bet.blur(), { once: true }),
);
