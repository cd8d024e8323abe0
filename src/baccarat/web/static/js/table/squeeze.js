/** The squeeze at a Big table: the holder bends the cards, and everyone else watches. */
import { drawCard } from "../lib/cards.js";
import { byId, enable, enabled, onChange, put } from "../lib/dom.js";
import { speak, toast } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { order, signal } from "./connection.js";
import { once } from "./orders.js";
import { createPeel, makeBendable } from "./peel.js";
import { holding, inHand } from "./selectors.js";
import { current } from "./store.js";

/** @import {BendJson} from "#server" */
/** @import {Grip} from "./peel.js" */
/** @import {State} from "./state.js" */

const RELAY_MS = 90;

/** @type {Map<number, (grip: Grip | null) => void>} */
const benders = new Map();
let relayed = 0;

/** Drawn again only for other cards, or a card in the holder's fingers would be dropped. */
const showCards = onChange((/** @type {string} */ _) => {
  const state = current();
  const [cards, mine] = [cardsInHand(state), holding(state)];
  benders.clear();
  put(
    byId("squeeze-cards"),
    ...cards.map(({ place, up }) => (up ? drawCard(up) : faceDown(place, state.you?.held[place]))),
  );
  if (!cards.length) return;
  speak(paragraph(whoHolds(state), mine && say("how-to-turn", "Press Enter to turn over.")));
  if (mine) byId("turn").focus({ preventScroll: true });
});

/** @param {State} state */
export function renderSqueeze(state) {
  const [mine, { seconds }] = [holding(state), state];
  const hadFocus = document.activeElement === byId("turn");
  byId("squeeze").hidden = !inHand(state);
  byId("turn").hidden = !mine;
  enable(byId("turn"), state.legal.includes("turn") && !state.busy);
  if (hadFocus && !mine) byId("verdict").focus({ preventScroll: true });
  put(
    byId("squeeze-text"),
    paragraph(
      whoHolds(state),
      mine && say("how-to-squeeze", "Drag an edge or a corner to peek."),
      seconds !== null && say("dealer-steps-in", "Time left: {seconds} s.", { seconds }),
    ),
  );
  showCards(JSON.stringify([state.table?.round, cardsInHand(state), mine]));
}

/** @param {State} state */
function cardsInHand(state) {
  const onFelt = [...(state.felt?.player.cards ?? []), ...(state.felt?.banker.cards ?? [])];
  return (inHand(state)?.places ?? []).map((place) => ({
    place,
    up: onFelt.find((each) => each.place === place)?.card,
  }));
}

/** @param {State} state */
function whoHolds(state) {
  const turn = inHand(state);
  if (!turn) return "";
  const [side, third] = [WINNERS[turn.side], turn.places.length === 1];
  if (holding(state)) {
    return third
      ? say("you-hold-third", "You hold {side}'s third card.", { side })
      : say("you-hold-cards", "You hold {side}'s cards.", { side });
  }
  const name = state.table?.seats.find((seat) => seat.number === turn.seat)?.name ?? "";
  return third
    ? say("squeezing-third", "{name} is squeezing {side}'s third card.", { name, side })
    : say("squeezing-cards", "{name} is squeezing {side}'s cards.", { name, side });
}

/** @param {number} place @param {string | undefined} card Known only to its holder. */
function faceDown(place, card) {
  const { element, bend } = createPeel(card);
  benders.set(place, bend);
  const moved = (/** @type {Grip | null} */ grip) => {
    bend(grip);
    if (grip && performance.now() - relayed < RELAY_MS) return;
    relayed = performance.now();
    signal({ type: "bend", place, grip });
  };
  if (card) makeBendable(element, moved, () => order({ type: "turn", place }).catch(toast));
  return element;
}

/** @param {BendJson} message */
export function watchBend({ place, grip }) {
  benders.get(place)?.(grip);
}

byId("turn").addEventListener("click", () => {
  if (enabled(byId("turn"))) once(() => order({ type: "turn" }), 0);
});
