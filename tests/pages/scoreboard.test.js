/** The score card's reducer, with a dealer written here in place of Python's. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { asRecord, FLAGS } from "../../src/baccarat/web/static/js/scoreboard/card.js";
import {
  betToPrice,
  canRedo,
  canUndo,
  cardsAsked,
  cardsSeen,
  dealtFor,
  felt,
  myResult,
} from "../../src/baccarat/web/static/js/scoreboard/selectors.js";
import {
  noWork,
  reduce,
  startingState,
} from "../../src/baccarat/web/static/js/scoreboard/state.js";
import { MOST_STEPS } from "../../src/baccarat/web/static/js/scoreboard/steps.js";

const WINNERS = ["player", "banker", "tie"];
const RANKS = [..."A23456789TJQK"];
const BANKER_DRAWS_AGAINST = { 3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: "" };
const TEN_ON_BANKER = [{ bet: "banker", stake: "10.00" }];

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

function opened(coups = [], pad = {}, details = {}) {
  const stored = { id: "a", shoe: { ...details, coups }, work: noWork() };
  return startingState({ ...stored, pad: { byCards: false, bets: [], ...pad } });
}

function reloaded({ id, shoe, work, pad }) {
  return startingState(JSON.parse(JSON.stringify({ id, shoe, work, pad })));
}

function answered(state) {
  const cards = cardsAsked(state);
  if (!cards.length || dealtFor(state, cards)) return state;
  const asked = { cards, rules: state.shoe.rules };
  return answered(reduce(frozen(state), { type: "dealt", asked, answer: deal(cards) }));
}

const unanswered = (state, ...actions) =>
  actions.reduce((now, each) => reduce(frozen(now), each), state);
const after = (state, ...actions) =>
  actions.reduce((now, each) => answered(unanswered(now, each)), state);
const cards = (ranks) => [...ranks].map((card) => ({ type: "card", card }));
const result = (winner) => ({ type: "result", winner });
const on = (state, at, type, more) => ({ type, at, was: state.shoe.coups[at], ...more });
const [BACK, UNDO, REDO, CANCEL, MODE] = ["take-back", "undo", "redo", "cancel", "mode"].map(
  (type) => ({ type }),
);

/** With what Python says each bet might pay, coup by coup. */
function marked(state, ...possible) {
  const answer = {
    coups: possible.map((possible_nets) => ({ possible_nets })),
    roads: { bead_plate: [] },
  };
  return reduce(state, { type: "marked", id: state.id, shoe: state.shoe, answer });
}

/** A seeded source of choices (a linear congruential generator). */
function chooser(seed) {
  let number = seed;
  return (choices) => {
    number = (Math.imul(number, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((number / 2 ** 32) * choices.length)];
  };
}

function anyBets(pick) {
  const bet = () => ({
    bet: pick(["banker", "tie", "player-pair"]),
    stake: pick(["5.00", "10.00"]),
  });
  return Array.from({ length: pick([0, 1, 1, 3]) }, bet);
}

function anyTap(pick) {
  return pick([
    ...cards([pick(RANKS), pick(RANKS), pick(RANKS), pick(RANKS), pick(RANKS), pick(RANKS)]),
    result(pick(WINNERS)),
    { type: "flag", flag: pick(FLAGS) },
    { type: "standing-bets", bets: anyBets(pick) },
    MODE,
  ]);
}

function anyAction(pick, state) {
  const at = pick([...state.shoe.coups.keys()]);
  const bets = anyBets(pick).map((bet) => ({ ...bet, ...pick([{}, { net: "7.00" }]) }));
  const onACoup = ["correct", "correct", "insert", "remove", "forget-cards"].map((type) =>
    on(state, at, type),
  );
  const details = pick([
    { name: pick(["", "One"]) },
    { rules: pick(["ez", "standard"]) },
    { decks: 6 },
  ]);
  const others = [
    { type: "details", details },
    { type: "append", coups: [{ winner: "tie" }, { winner: "tie" }] },
  ];
  const mending =
    at === undefined ? others : [...others, ...onACoup, on(state, at, "bets", { bets })];
  return pick([
    anyTap(pick),
    anyTap(pick),
    anyTap(pick),
    pick(mending),
    pick([BACK, BACK, UNDO, UNDO, REDO, CANCEL]),
  ]);
}

/** What each action says that it does to the card, and nothing else. */
function checkChange(before, action, now) {
  const [{ coups: old, ...oldDetails }, { coups, ...details }] = [before.shoe, now.shoe];
  const { correction } = before.work;
  const { at = correction?.at ?? old.length } = action;
  const without = (coup, ...keys) =>
    Object.fromEntries(Object.entries(coup).filter(([key]) => !keys.includes(key)));
  const onlyChanged = (...keys) => {
    assert.deepEqual(coups.toSpliced(at, 1), old.toSpliced(at, 1));
    assert.deepEqual(without(coups[at], ...keys), without(old[at], ...keys));
  };
  assert.deepEqual(details, { ...oldDetails, ...action.details });
  if (action.type === "result") assert.equal(coups[at].winner, action.winner);
  if (action.type === "remove") assert.deepEqual(coups, old.toSpliced(at, 1));
  else if (action.type === "append") assert.deepEqual(coups, [...old, ...action.coups]);
  else if (action.type === "forget-cards") onlyChanged("player", "banker");
  else if (action.type === "bets") {
    onlyChanged("bets");
    assert.deepEqual(coups[at].bets ?? [], action.bets);
  } else if (!["result", "card"].includes(action.type)) assert.deepEqual(coups, old);
  else if (correction?.replacing)
    onlyChanged("winner", ...FLAGS, ...(action.card ? ["player", "banker"] : []));
  else if (action.winner || coups.length > old.length) {
    assert.deepEqual(coups.toSpliced(at, 1), old);
    assert.deepEqual(coups[at].bets ?? [], before.pad.bets);
  } else assert.deepEqual(coups, old);
  if (!["mode", "standing-bets"].includes(action.type)) assert.deepEqual(now.pad, before.pad);
  if (correction && action.type !== "flag") assert.deepEqual(now.work.next, before.work.next);
}

test("no action changes more than it says, and undo and redo restore exactly", () => {
  const changing = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const pick = chooser(seed);
    let state = opened();
    let [versions, place] = [[JSON.stringify(state.shoe)], 0];
    for (let turn = 0; turn < 300; turn++) {
      const noneByTheRules = state.shoe.coups.map(() => []);
      const before = marked(turn % 17 ? state : reloaded(state), ...noneByTheRules);
      const action = anyAction(pick, before);
      state = after(before, action);
      const version = JSON.stringify(state.shoe);
      if (version !== versions[place]) changing.add(action.type);
      if (action === UNDO || action === REDO) {
        if (state.shoe !== before.shoe) place += action === UNDO ? -1 : 1;
      } else {
        checkChange(before, action, state);
        if (state.shoe !== before.shoe) versions = [...versions.slice(0, ++place), version];
      }
      assert.equal(version, versions[place], `seed ${seed}, turn ${turn}: ${action.type}`);
    }
    while (canUndo(state)) state = after(state, UNDO);
    assert.equal(JSON.stringify(state.shoe), versions[0]);
    while (canRedo(state)) state = after(state, REDO);
    assert.equal(JSON.stringify(state.shoe), versions.at(-1));
  }
  const expected = "append bets card details forget-cards redo remove result undo";
  assert.equal([...changing].sort().join(" "), expected);
});

test("however late the answers come, and across reloads, the taps make the same card", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const pick = chooser(seed);
    let [prompt, late] = [opened(), opened()];
    for (let turn = 0; turn < 150; turn++) {
      const tap = anyTap(pick);
      prompt = after(prompt, tap);
      late = pick([answered, reloaded, ...Array(20).fill((same) => same)])(unanswered(late, tap));
    }
    assert.ok(prompt.shoe.coups.some((coup) => coup.player));
    assert.deepEqual(answered(late).shoe, prompt.shoe, `seed ${seed}`);
    assert.deepEqual(answered(late).work, prompt.work);
  }
});

test("⌫ after the last card takes back that card, and never a coup or its bet", () => {
  const whole = after(opened([], { byCards: true, bets: TEN_ON_BANKER }), ...cards("9KK33K268"));
  const back = after(whole, { type: "standing-bets", bets: [] }, BACK);
  assert.deepEqual(back.work.correction.cards, [..."3K26"]);
  assert.deepEqual(after(back, ...Array(20).fill(BACK)).shoe, whole.shoe);
  const mended = { winner: "player", player: [..."324"], banker: [..."K6"], bets: TEN_ON_BANKER };
  assert.deepEqual(after(back, ...cards("4")).shoe.coups, [whole.shoe.coups[0], mended]);
  const unseen = felt(unanswered(whole, BACK));
  assert.deepEqual([unseen.player.cards.map(({ card }) => card), unseen.winner], [[..."32"], null]);
});

test("a correction starts from the coup, and keeps its pairs, cards and typed result", () => {
  const bets = [{ bet: "banker", stake: "10.00", net: "9.00" }];
  const coup = { winner: "banker", player: [..."99"], banker: [..."K7"], player_pair: true, bets };
  const state = marked(opened([coup]), [["9.50"]]);
  const begun = after(state, on(state, 0, "correct"));
  assert.deepEqual(
    [begun.work.correction.cards, begun.work.correction.flags],
    [[..."9K97"], ["player_pair"]],
  );
  assert.deepEqual(after(begun, MODE, result("player")).shoe.coups, [
    { ...coup, winner: "player" },
  ]);
  const surplus = after(begun, ...cards("5"));
  assert.deepEqual([surplus.shoe, surplus.work], [begun.shoe, begun.work]);
  assert.match(surplus.news.text, /has all its cards/);
});

test("undo brings back the half-entered cards that a result took the place of", () => {
  const half = after(opened([], { byCards: true }), ...cards("234"), MODE);
  const entered = after(half, result("tie"));
  const undone = after(reloaded(entered), UNDO);
  assert.deepEqual([undone.shoe, undone.work.next], [half.shoe, half.work.next]);
  assert.deepEqual(after(undone, REDO).work.next, entered.work.next);
});

test("the second tap of a double ⌫ does not reopen the coup before", () => {
  const whole = after(opened([], { byCards: true }), ...cards("82K3"));
  const mended = after(whole, ...cards("5"), BACK, { ...BACK, again: true }, ...cards("7"));
  assert.deepEqual([mended.shoe, mended.work.next.cards], [whole.shoe, ["7"]]);
});

test("a correction that is given up while it waits adds no coup", () => {
  const state = opened([{ winner: "banker" }]);
  const taps = [on(state, 0, "correct"), MODE, ...cards("2"), MODE, result("player")];
  assert.deepEqual(unanswered(state, ...taps, CANCEL).shoe, state.shoe);
});

test("with no answer yet, an imported result still does not outlive its winner", () => {
  const state = opened([{ winner: "banker", bets: [{ ...TEN_ON_BANKER[0], net: "9.50" }] }]);
  const waiting = unanswered(state, on(state, 0, "correct"), result("player"), result("tie"));
  assert.deepEqual(marked(waiting, [["9.50"]]).shoe.coups, [
    { winner: "player", bets: TEN_ON_BANKER },
    { winner: "tie" },
  ]);
});

test("a result that the rules gave does not outlive its winner, its pair or its rules", () => {
  const noted = [
    { bet: "player-pair", stake: "10.00", net: "-10.00" },
    { bet: "banker", stake: "10.00", net: "10.00" },
    { bet: "tie", stake: "10.00", net: "-5.00" },
  ];
  const state = marked(opened([{ winner: "banker", bets: noted }]), [
    ["-10.00"],
    ["0.00", "10.00"],
    ["-10.00"],
  ]);
  const nets = (...actions) => after(state, ...actions).shoe.coups[0].bets.map(({ net }) => net);
  const correct = on(state, 0, "correct");
  assert.deepEqual(nets(correct, result("banker")), ["-10.00", "10.00", "-5.00"]);
  assert.deepEqual(nets(correct, { type: "flag", flag: "player_pair" }, result("banker")), [
    undefined,
    "10.00",
    "-5.00",
  ]);
  assert.deepEqual(nets(correct, result("player")), [undefined, undefined, "-5.00"]);
  assert.deepEqual(nets({ type: "details", details: { rules: "ez" } }), [
    undefined,
    undefined,
    "-5.00",
  ]);
  assert.deepEqual(nets({ type: "details", details: { name: "One" } }), [
    "-10.00",
    "10.00",
    "-5.00",
  ]);
});

test("a half-entered coup waits for a correction to end", () => {
  const state = after(opened([{ winner: "tie" }], { byCards: true }), ...cards("9K"));
  const { coups } = after(state, on(state, 0, "correct"), result("banker"), ...cards("K3")).shoe;
  assert.deepEqual(
    coups.map(({ winner, player }) => [winner, player]),
    [
      ["banker", undefined],
      ["player", [..."9K"]],
    ],
  );
});

test("a correction stays with its coup when an earlier one is removed", () => {
  const state = opened(WINNERS.map((winner) => ({ winner })));
  const mended = after(state, on(state, 1, "correct"), on(state, 0, "remove"), result("player"));
  assert.deepEqual(mended.shoe.coups, [{ winner: "player" }, { winner: "tie" }]);
});

test("a dialog cannot change a coup other than the one that it showed", () => {
  const state = opened([{ winner: "tie" }]);
  const refused = after(state, { type: "remove", at: 0, was: { winner: "banker" } });
  assert.deepEqual(refused.shoe, state.shoe);
  assert.match(refused.news.text, /has just changed/);
});

test("undo clears a stray mark first, takes nothing that it did not see entered, and is bounded", () => {
  const old = opened([{ winner: "tie" }]);
  assert.deepEqual([canUndo(old), after(old, UNDO).shoe], [false, old.shoe]);
  const one = after(old, result("banker"));
  assert.deepEqual(after(one, { type: "flag", flag: "natural" }, UNDO).shoe, one.shoe);
  const long = after(old, ...Array(MOST_STEPS + 50).fill(result("banker")));
  assert.equal(after(long, ...Array(500).fill(UNDO)).shoe.coups.length, 51);
  assert.ok(JSON.stringify(long.work).length < 100 * MOST_STEPS);
});

test("cancelling cards that get no answer lets in the results behind them", () => {
  const stuck = unanswered(opened(), ...cards("9K"), result("banker"), result("tie"));
  assert.deepEqual(stuck.shoe.coups, []);
  assert.deepEqual(unanswered(stuck, CANCEL).shoe.coups, [{ winner: "banker" }, { winner: "tie" }]);
});

test("only the tab that tapped last enters the waiting cards", () => {
  const { id, shoe, work, pad } = unanswered(opened(), ...cards("9KK3"));
  const other = after(
    opened(),
    { type: "changed-elsewhere", stored: { id, shoe, work, pad } },
    MODE,
  );
  assert.deepEqual(other.work, work);
  assert.deepEqual(
    after(other, result("tie")).shoe.coups.map(({ winner }) => winner),
    ["player", "tie"],
  );
});

test("a full card and a stake that cannot be read are announced", () => {
  const full = after(opened(Array(500).fill({ winner: "tie" })), result("banker"));
  assert.deepEqual(
    [full.shoe.coups.length, full.news.text],
    [500, "A card holds 500 coups. Start a new shoe."],
  );
  const odd = after(
    opened([], {
      bets: [
        { bet: "tie", stake: "ten" },
        { bet: "banker", stake: "10" },
      ],
    }),
    result("tie"),
  );
  assert.deepEqual(odd.shoe.coups, [{ winner: "tie", bets: TEN_ON_BANKER }]);
  assert.match(odd.news.text, /Coup 1 is entered without/);
});

test("an open bet widens the result, and is not left out of it", () => {
  const coups = ["banker", "player"].map((winner) => ({ winner, bets: TEN_ON_BANKER }));
  const state = marked(opened(coups), [["0.00", "10.00"]], [["-10.00"]]);
  assert.deepEqual(myResult(state), { bets: 2, open: 1, unknown: 0, least: -1000, most: 0 });
});

test("a pair that is not marked on a coup with a bet was not dealt", () => {
  const coups = [{ winner: "tie" }, { winner: "tie", banker_pair: true, bets: TEN_ON_BANKER }];
  assert.deepEqual(asRecord({ coups }).coups, [coups[0], { ...coups[1], player_pair: false }]);
});

test("bets are added without losing a chosen result, and a slow price keeps to its cards", () => {
  const coups = [{ winner: "banker", bets: [{ bet: "banker", stake: "10.00", net: "0.00" }] }];
  const pad = { byCards: true, bets: [] };
  const marked = ({ id, shoe }) => {
    const answer = { coups: [{ possible_nets: [["0.00", "10.00"]] }] };
    return { type: "marked", id, shoe, answer };
  };
  const start = startingState({ id: "a", shoe: { rules: "ez", coups }, work: noWork(), pad });
  const adding = { type: "bets-added", id: "a", was: "ez", rules: "{}" };
  const added = [marked(start), adding].reduce(reduce, start);
  assert.deepEqual(added.shoe, { rules: "{}", coups });
  assert.equal(reduce(added, { ...adding, rules: "[]" }).shoe.rules, "{}");
  assert.equal(reduce(added, { type: "undo" }).shoe.rules, "ez");

  const seen = cardsSeen(added);
  const answer = { odds: { bets: { nines: { house_edge: null, reason: null } } } };
  const priced = [marked(added), { type: "priced", id: "a", seen, answer }].reduce(reduce, added);
  assert.deepEqual(betToPrice(priced), { seen, bet: "nines" });
  assert.equal(betToPrice(reduce(priced, { type: "card", card: "9d" })), null);
  const price = { type: "bet-priced", seen, bet: "nines", price: { house_edge: 0.08 } };
  assert.equal(betToPrice(reduce(priced, price)), null);
  assert.equal(reduce(priced, { ...price, seen: { ...seen, decks: 1 } }), priced);
});
