/** Entering a coup: as a result, or card by card as the tableau calls for them. */
import { api } from "../lib/api.js";
import { createCardKeys } from "../lib/cardkeys.js";
import { byId, enable, inputById, put } from "../lib/dom.js";
import { readAmount } from "../lib/format.js";
import { createHands, SIDES } from "../lib/hands.js";
import { speak, toast } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { canStep, change, shoe, step } from "./shelf.js";

/** @import {RecordedCoupJson} from "#server" */
/** @import {Winner} from "../lib/terms.js" */

const flags = [...byId("result-pad").querySelectorAll("[data-flag]")];
const showHands = createHands(byId("hands"));
const pressed = (/** @type {Element} */ control) => control.getAttribute("aria-pressed") === "true";

/** Where the next coup goes, if not at the end. */
let cursor = /** @type {{at: number, replacing: boolean} | null} */ (null);
/** @type {string[]} */
let cards = [];
let wanted = cardWanted();
let dealing = false;

/** @param {(typeof SIDES)[number]} next @param {number} used The cards that are out already. */
function cardWanted(next = "player", used = 0) {
  const side = WINNERS[next];
  if (used < 2) return say("first-card-of", "{side}'s first card", { side });
  if (used < 4) return say("second-card-of", "{side}'s second card", { side });
  return say("third-card-of", "{side}'s third card", { side });
}

function coupWanted() {
  if (!cursor) return say("coup-number", "Coup {coup}", { coup: shoe().coups.length + 1 });
  const coup = cursor.at + 1;
  return cursor.replacing
    ? say("correcting-coup", "Correct coup {coup}", { coup })
    : say("inserting-coup", "Insert before coup {coup}", { coup });
}

export function cursorAt() {
  return cursor?.at;
}

/** @param {typeof cursor} place */
export function moveCursor(place) {
  cursor = place;
  document.dispatchEvent(new Event("shoe"));
}

export function renderPad() {
  if (cursor && cursor.at >= shoe().coups.length) cursor = null;
  const coup = coupWanted();
  put(
    byId("prompt"),
    pressed(byId("by-cards")) ? say("card-prompt", "{coup}: {card}", { coup, card: wanted }) : coup,
  );
  byId("cancel").hidden = !cursor;
  enable(byId("undo"), canStep("undo") || cards.length);
  enable(byId("redo"), canStep("redo"));
}

/** @param {RecordedCoupJson & {winner: Winner}} coup @returns {boolean} Whether it was taken. */
function enter(coup) {
  const { coups } = shoe();
  const { at, replacing } = cursor ?? { at: coups.length, replacing: false };
  const [bet, stake] = [inputById("bet").value, readAmount(inputById("stake").value)];
  if (bet && !stake) {
    toast(say("bad-noted-stake", "Write your stake like 10 or 2.50."));
    return false;
  }
  // A corrected coup keeps its bets, but they are paid afresh.
  const kept = coups[at]?.bets?.map((each) => ({ bet: each.bet, stake: each.stake }));
  const bets = replacing ? kept : bet && stake ? [{ bet, stake }] : undefined;
  cursor = null;
  change({ coups: coups.toSpliced(at, Number(replacing), { ...coup, bets }) });
  speak(
    say("coup-entered", "Coup {coup}: {winner}.", { coup: at + 1, winner: WINNERS[coup.winner] }),
  );
  return true;
}

/** Cards may be typed faster than the server answers, so they wait in line. */
async function deal() {
  if (dealing) return;
  dealing = true;
  try {
    for (let sent = ""; sent !== `${cards.length} ${cards}`; ) {
      sent = `${cards.length} ${cards}`;
      const { felt, next, used } = await api("/api/coup", { body: { cards, rules: shoe().rules } });
      if (sent !== `${cards.length} ${cards}`) continue;
      showHands(felt);
      wanted = next ? cardWanted(next, used) : cardWanted();
      if (!felt.winner) continue;
      const [player, banker] = SIDES.map((side) =>
        felt[side].cards.flatMap((each) => each.card ?? []),
      );
      if (!enter({ winner: felt.winner, player, banker })) cards.length = used - 1;
      else cards = cards.slice(used);
      if (!cards.length) break;
    }
  } catch (error) {
    const cure = say("cards-need-server", "Cards need the server; results do not.");
    toast(paragraph(/** @type {Error} */ (error).message, cure));
    cards.pop();
  }
  dealing = false;
  renderPad();
}

function takeBack() {
  if (!cards.length) return step("undo");
  cards.pop();
  deal();
}

const cardKey = createCardKeys(
  byId("card-keys"),
  (card) => {
    cards.push(card);
    deal();
  },
  takeBack,
);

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
const ALWAYS = { u: "#undo", y: "#redo", m: "#by-cards", f: "#display", escape: "#cancel" };

/** @param {string} key */
export function padKey(key) {
  if (pressed(byId("by-cards")) && !ALWAYS[key]) return cardKey(key);
  const selector = ALWAYS[key] ?? KEYS[key];
  if (selector) /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  return Boolean(selector);
}

for (const flag of flags) {
  flag.addEventListener("click", () => flag.setAttribute("aria-pressed", String(!pressed(flag))));
}
for (const key of byId("result-pad").querySelectorAll("[data-winner]")) {
  key.addEventListener("click", () => {
    const noted = flags.filter(pressed).map((flag) => [flag.getAttribute("data-flag"), true]);
    if (!enter({ winner: key.getAttribute("data-winner"), ...Object.fromEntries(noted) })) return;
    for (const flag of flags) flag.setAttribute("aria-pressed", "false");
  });
}
byId("by-cards").addEventListener("click", () => {
  const on = !pressed(byId("by-cards"));
  byId("by-cards").setAttribute("aria-pressed", String(on));
  [byId("card-pad").hidden, byId("result-pad").hidden] = [!on, on];
  [cards, wanted] = [[], cardWanted()];
  showHands(null);
  renderPad();
});
byId("undo").addEventListener("click", takeBack);
byId("redo").addEventListener("click", () => step("redo"));
byId("cancel").addEventListener("click", () => moveCursor(null));
byId("bet").addEventListener("change", () => {
  byId("stake").hidden = !inputById("bet").value;
});
