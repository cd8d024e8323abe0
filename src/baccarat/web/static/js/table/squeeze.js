/** The squeeze at a Big table: the holder bends the cards, and everyone else watches. */
import { drawCard } from "../lib/cards.js";
import { byId, enable, enabled, put } from "../lib/dom.js";
import { speak, toast } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { order, signal } from "./connection.js";
import { createPeel, makeBendable } from "./peel.js";
import { secondsLeft, view } from "./view.js";

/** @import {BendJson, InHandJson} from "#server" */
/** @import {Grip} from "./peel.js" */

const RELAY_MS = 90;

/** @type {Map<number, (grip: Grip | null) => void>} */
const benders = new Map();
let drawn = "";
let relayed = 0;

export function renderSqueeze() {
  const turn = view.showing ? null : view.state?.turn;
  const mine = Boolean(turn && turn.seat === view.you?.seat);
  const hadFocus = document.activeElement === byId("turn");
  byId("room").classList.toggle("squeezing", Boolean(turn));
  byId("squeeze").hidden = !turn;
  byId("squeeze").classList.toggle("mine", mine);
  byId("turn").hidden = !mine;
  enable(byId("turn"), view.legal.includes("turn"));
  if (hadFocus && !mine) byId("verdict").focus();
  if (!turn) {
    drawn = "";
    return;
  }
  const [holding, seconds] = [whoHolds(turn, mine), secondsLeft()];
  put(
    byId("squeeze-text"),
    paragraph(
      holding,
      mine && say("how-to-squeeze", "Drag an edge or a corner to look."),
      seconds !== null &&
        say("dealer-steps-in", "The dealer steps in after {seconds} s.", { seconds }),
    ),
  );

  const onFelt = [...(view.felt?.player.cards ?? []), ...(view.felt?.banker.cards ?? [])];
  const cards = turn.places.map((place) => ({
    place,
    up: onFelt.find((each) => each.place === place)?.card,
  }));
  const signature = JSON.stringify([view.state?.round, cards, mine]);
  if (signature === drawn) return;
  drawn = signature;
  benders.clear();
  put(
    byId("squeeze-cards"),
    ...cards.map(({ place, up }) => (up ? drawCard(up) : faceDown(place))),
  );
  speak(paragraph(holding, mine && say("how-to-turn", "Press Enter to turn over.")));
  if (mine) byId("turn").focus();
}

/** @param {InHandJson} turn @param {boolean} mine */
function whoHolds(turn, mine) {
  const [side, third] = [WINNERS[turn.side], turn.places.length === 1];
  if (mine) {
    return third
      ? say("you-hold-third", "You hold {side}'s third card.", { side })
      : say("you-hold-cards", "You hold {side}'s cards.", { side });
  }
  const name = view.state?.seats.find((seat) => seat.number === turn.seat)?.name ?? "";
  return third
    ? say("squeezing-third", "{name} is squeezing {side}'s third card.", { name, side })
    : say("squeezing-cards", "{name} is squeezing {side}'s cards.", { name, side });
}

/** @param {number} place */
function faceDown(place) {
  const card = view.you?.held[place];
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

let turning = false;
byId("turn").addEventListener("click", async () => {
  if (!enabled(byId("turn"))) return;
  if (turning) return; // a second click would turn the next hand unseen
  turning = true;
  await order({ type: "turn" }).catch(toast);
  turning = false;
});
