/** The score card's reducer, one slip or correction at a time. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { asRecord } from "../../src/baccarat/web/static/js/scoreboard/card.js";
import {
  betToPrice,
  canUndo,
  cardsSeen,
  felt,
  myResult,
} from "../../src/baccarat/web/static/js/scoreboard/selectors.js";
import {
  noWork,
  reduce,
  startingState,
} from "../../src/baccarat/web/static/js/scoreboard/state.js";
import { MOST_STEPS } from "../../src/baccarat/web/static/js/scoreboard/steps.js";
import {
  after,
  BACK,
  CANCEL,
  cards,
  MODE,
  marked,
  on,
  opened,
  REDO,
  reloaded,
  result,
  UNDO,
  unanswered,
  WINNERS,
} from "./scorekeeper.js";

const TEN_ON_BANKER = [{ bet: "banker", stake: "10.00" }];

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
    [500, "A score card holds up to 500 coups. Start a new shoe."],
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
