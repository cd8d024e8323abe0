/** Working the score card's reducer, with a dealer written here in place of Python's. */
import { cardsAsked, dealtFor } from "../../src/baccarat/web/static/js/scoreboard/selectors.js";
import {
  noWork,
  reduce,
  startingState,
} from "../../src/baccarat/web/static/js/scoreboard/state.js";

export const WINNERS = ["player", "banker", "tie"];
export const RANKS = [..."A23456789TJQK"];
const BANKER_DRAWS_AGAINST = { 3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: "" };

const value = (card) => (RANKS.indexOf(card) < 9 ? RANKS.indexOf(card) + 1 : 0);

/** As /api/coup answers. */
function deal(cards) {
  const at = (place) => cards[place] ?? "K";
  const total = (places) => places.reduce((sum, place) => sum + value(at(place)), 0) % 10;
  const [player, banker] = [
    [0, 2],
    [1, 3],
  ];
  if (total(player) < 8 && total(banker) < 8) {
    if (total(player) < 6) player.push(4);
    const against = BANKER_DRAWS_AGAINST[total(banker)] ?? "0123456789";
    if (player[2] ? against.includes(value(at(4))) : total(banker) < 6)
      banker.push(player.length + 2);
  }
  const used = Math.min(cards.length, player.length + banker.length);
  const next = player.includes(used) ? "player" : banker.includes(used) ? "banker" : null;
  const hand = (places) => ({
    cards: places.map((place) => ({ place, card: cards[place] ?? null })),
  });
  const winner = ["banker", "tie", "player"][Math.sign(total(player) - total(banker)) + 1];
  return {
    felt: { player: hand(player), banker: hand(banker), winner: next ? null : winner },
    next,
    used,
  };
}

/** Frozen throughout, so that a reducer which changes what it was given throws. */
function frozen(thing) {
  if (thing && typeof thing === "object" && !Object.isFrozen(thing))
    Object.values(Object.freeze(thing)).forEach(frozen);
  return thing;
}

export function opened(coups = [], pad = {}, details = {}) {
  const stored = { id: "a", shoe: { ...details, coups }, work: noWork() };
  return startingState({ ...stored, pad: { byCards: false, bets: [], ...pad } });
}

export function reloaded({ id, shoe, work, pad }) {
  return startingState(JSON.parse(JSON.stringify({ id, shoe, work, pad })));
}

export function answered(state) {
  const cards = cardsAsked(state);
  if (!cards.length || dealtFor(state, cards)) return state;
  const asked = { cards, rules: state.shoe.rules };
  return answered(reduce(frozen(state), { type: "dealt", asked, answer: deal(cards) }));
}

export const unanswered = (state, ...actions) =>
  actions.reduce((now, each) => reduce(frozen(now), each), state);
export const after = (state, ...actions) =>
  actions.reduce((now, each) => answered(unanswered(now, each)), state);
export const cards = (ranks) => [...ranks].map((card) => ({ type: "card", card }));
export const result = (winner) => ({ type: "result", winner });
export const on = (state, at, type, more) => ({ type, at, was: state.shoe.coups[at], ...more });
export const [BACK, UNDO, REDO, CANCEL, MODE] = ["take-back", "undo", "redo", "cancel", "mode"].map(
  (type) => ({ type }),
);

/** With what Python says each bet might pay, coup by coup. */
export function marked(state, ...possible) {
  const answer = {
    coups: possible.map((possible_nets) => ({ possible_nets })),
    roads: { bead_plate: [] },
  };
  return reduce(state, { type: "marked", id: state.id, shoe: state.shoe, answer });
}
