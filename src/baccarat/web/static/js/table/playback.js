/** Taking the server's messages in order, and showing their events at the dealer's pace. */
import { cardName } from "../lib/cards.js";
import { SIDES } from "../lib/hands.js";
import { speak } from "../lib/notices.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { answered } from "./connection.js";
import { isFreshCoup } from "./events.js";
import { keepHash } from "./hashes.js";
import { play } from "./sound.js";
import { watchBend } from "./squeeze.js";
import { mySeat } from "./stakes.js";
import { current, dispatch } from "./store.js";

/** @import {FeltJson, ServerMessage, UpdateJson} from "#server" */
/** @import {State, TableEvent} from "./state.js" */

/** @type {{message: ServerMessage, at: number}[]} */
const waiting = [];
let working = false;

/** @param {ServerMessage} message */
export function receive(message) {
  if (message.type === "bend") return watchBend(message);
  if ("state" in message) {
    dispatch({ type: "connection", lost: null });
    if (!keepHash(current().token, message.state.shoe)) dispatch({ type: "hash-changed" });
  }
  waiting.push({ message, at: performance.now() });
  if (!working) catchUp();
}

async function catchUp() {
  working = true;
  try {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { message, at } = next;
      if (message.type === "reply") answered(message);
      if (message.type === "table") dispatch({ type: "table", message, at });
      if (message.type === "update") await playOut(message, at);
    }
  } finally {
    working = false;
  }
}

/** @param {UpdateJson} message @param {number} at */
async function playOut(message, at) {
  const { events, state: table } = message;
  // When one card of two is turned, the other stays in the holder's hand.
  const midHand = table.turn && String(table.turn.places) === String(current().table?.turn?.places);
  for (const event of events) {
    const before = current();
    dispatch({ type: "event", event });
    voice(before, event);
    const beats = midHand ? 0 : beatsFor(before, event);
    // Nobody is watching a hidden tab, and a page that is a coup behind must hurry.
    const behind = waiting.some(
      ({ message }) => "state" in message && message.state.round > table.round,
    );
    if (beats && !document.hidden && !behind)
      await new Promise((resolve) => setTimeout(resolve, beats * beat(before)));
  }
  const timed = current().deadline !== null;
  dispatch({ type: "update", message, at });
  dispatch({ type: "tick", at: performance.now() });
  const { seconds: count } = current();
  if (count && !timed && !table.turn && !mySeat(current())?.ready) {
    speak(
      sayCount(
        "deal-starts-in",
        "The deal starts in {count} second.",
        "The deal starts in {count} seconds.",
        { count },
      ),
    );
  }
}

/** How long a beat lasts. @param {State} state */
export function beat({ settings }) {
  return settings.fast ? 170 : 650;
}

/** How long to leave an event on show. @param {State} before @param {TableEvent} event */
function beatsFor(before, event) {
  if (event.type === "shoe-opened") return before.ended ? 0 : 3;
  if (event.type !== "felt") return 0;
  if (isFreshCoup(before)) return 2;
  const drew = SIDES.some(
    (side) => event.felt[side].cards.length !== before.felt?.[side].cards.length,
  );
  return drew ? 1.8 : event.felt.winner ? 0.5 : 1;
}

/** Sounds, and words for a screen reader. @param {State} before @param {TableEvent} event */
function voice(before, event) {
  if (event.type === "felt") {
    const words = cardsMoved(isFreshCoup(before) ? null : before.felt, event.felt);
    if (words) speak(words);
    return play("card");
  }
  const personal = event.type === "settled" || event.type === "markers";
  if (personal && event.seat !== before.you?.seat) return;
  if (event.text) speak(event.text);
  if (event.type === "settled" && event.result === "win") play("win");
}

/** @param {FeltJson | null} before @param {FeltJson} felt */
function cardsMoved(before, felt) {
  const turnedUp = SIDES.flatMap((side) =>
    felt[side].cards.flatMap(({ card }, n) =>
      card && card !== before?.[side].cards[n]?.card
        ? say("card-turned", "{side}: {card}.", { side: WINNERS[side], card: cardName(card) })
        : [],
    ),
  );
  return paragraph(...turnedUp, ...felt.steps.slice(before?.steps.length ?? 0));
}
