/** The table page's reducer, fed what a server would send. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { noRoads } from "../../src/baccarat/web/static/js/lib/roads.js";
import {
  awaited,
  mainButton,
  onShow,
  priceLacking,
  scene,
  sideBetsPlace,
  tray,
} from "../../src/baccarat/web/static/js/table/selectors.js";
import { changes, myStakes } from "../../src/baccarat/web/static/js/table/stakes.js";
import { reduce, startingState } from "../../src/baccarat/web/static/js/table/state.js";
import {
  visitedKind,
  visitedName,
  withVisit,
} from "../../src/baccarat/web/static/js/table/tables.js";

const bet = (name) => ({ name, minimum: "1.00", maximum: "500.00" });
const SETUP = {
  name: "",
  style: "mini",
  rules: { name: "EZ", bets: ["player", "banker", "tie", "dragon-7"].map(bet) },
};
const FELT = { winner: "banker", steps: [] };
const WON = {
  bet: "banker",
  stake: "100.00",
  result: "win",
  net: "95.00",
  commission: "5.00",
  marked: "5.00",
};
const ENDED = { number: 1, felt: FELT, paid: [WON], roads: noRoads(), standings: [] };

/** So that any change made in place throws. */
function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const run = (state, ...actions) =>
  actions.reduce((before, action) => frozen(reduce(before, frozen(action))), state);

function message({ seat = {}, friends = [], table = {}, ...rest } = {}) {
  const seats = [{ number: 1, name: "Mei", balance: "1000.00", bets: {}, ...seat }, ...friends];
  return {
    state: { phase: "betting", round: 0, turn: null, clock: null, seats, ...table },
    you: { seat: 1, last_bets: {} },
    kept: null,
    legal: ["bets", "ready"],
    ...rest,
  };
}

const update = (parts) => ({ type: "update", message: message(parts), at: 0 });
const event = (type, fields) => ({ type: "event", event: { type, text: null, ...fields } });
const chips = (stakes, undoing) => ({ type: "chips", stakes, undoing });
const answer = (stakes, refused = false) => ({ type: "chips-answered", stakes, refused });

function table(parts) {
  const whole = { setup: SETUP, felt: null, roads: noRoads(), paid: [], ended: null };
  return { type: "table", message: message({ ...whole, ...parts }), at: 0 };
}

const arrive = (parts) => run(startingState({}), { type: "enter", token: "a" }, table(parts));

test("a stranger is offered a seat once, and a player never", () => {
  assert.equal(arrive().lobby, null);
  const stranger = arrive({ you: null });
  assert.deepEqual(stranger.lobby, {});
  const declined = run(stranger, { type: "choose", choices: { lobby: null } });
  assert.equal(run(declined, table({ you: null })).lobby, null);
  assert.equal(run(stranger, update()).lobby, null, "another tab took the seat");
});

test("chips show at once, and come back when refused", () => {
  const [good, bad] = [{ banker: 500 }, { banker: 900000 }];
  let state = run(arrive(), chips(good), chips(bad));
  assert.deepEqual(myStakes(state), bad);
  state = run(state, update({ seat: { bets: { banker: "5.00" } } }), answer(good));
  assert.deepEqual(myStakes(state), bad);
  state = run(state, answer(bad, true));
  assert.deepEqual([myStakes(state), changes(state).undo], [good, {}]);
});

test("undo wipes neither another tab's bets nor a new coup's", () => {
  const [mine, seat] = [{ tie: 100 }, { bets: { tie: "1.00" } }];
  const state = run(arrive(), chips(mine), update({ seat }), answer(mine));
  assert.deepEqual(changes(state).undo, {});
  assert.equal(changes(run(state, update({ seat: { bets: { tie: "6.00" } } }))).undo, null);
  assert.equal(changes(run(state, update({ seat, table: { round: 1 } }))).undo, null);
});

test("after any taps and refusals, undo goes back through just what the server took", () => {
  let seed = 7;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let trial = 0; trial < 200; trial++) {
    let state = arrive();
    const [taken, sent] = [[0], []];
    const reply = () => {
      const [stakes, refused] = [sent.shift(), random(3) === 0];
      if (!refused) taken.push(stakes.tie);
      const bets = { tie: `${taken.at(-1) / 100}` };
      state = run(state, update({ seat: { bets } }), answer(stakes, refused));
    };
    for (let tap = 1; tap < 9; tap++) {
      sent.push({ tie: 100 * tap });
      state = run(state, chips(sent.at(-1)));
      while (sent.length && random(2)) reply();
    }
    while (sent.length) reply();
    const undone = [myStakes(state).tie];
    for (let stakes = changes(state).undo; stakes; stakes = changes(state).undo) {
      state = run(state, chips(stakes, true));
      undone.unshift(stakes.tie ?? 0);
    }
    assert.deepEqual(undone, taken);
  }
});

test("a coup played out shows what a reload shows", () => {
  const bead = { column: 0, row: 0, color: "red" };
  const roads = { ...noRoads(), results: "B", bead_plate: [bead], big_road: [bead] };
  const lengths = { bead_plate: 1, big_road: 1, big_eye_boy: 0, small_road: 0, cockroach_pig: 0 };
  const dealing = run(arrive(), event("felt", { felt: { winner: null } }));
  assert.deepEqual(mainButton(dealing), { means: "dealing", usable: false });
  const played = run(
    dealing,
    event("felt", { felt: FELT }),
    event("coup", { marks: { ...roads, lengths } }),
    event("settled", { seat: 1, ...WON }),
    event("settled", { seat: 2, ...WON, net: "-7.00", marked: "0.00" }),
    update({ table: { round: 1 } }),
  );
  assert.deepEqual(onShow(played), onShow(arrive({ felt: FELT, roads, paid: [WON] })));
  assert.deepEqual(played.paidToSeats, { 1: 10000, 2: -700 });
  assert.deepEqual(onShow(run(played, chips({ tie: 100 }))).paid, []);
});

test("the last coup stays until you move on, or the next shoe deals", () => {
  const ended = run(
    arrive({ felt: FELT, paid: [WON] }),
    event("shoe-closed", { number: 1, standings: [] }),
    update({ table: { phase: "cutting" } }),
  );
  assert.deepEqual(ended.ended, ENDED);
  assert.equal(mainButton(ended).means, "next-shoe");
  assert.equal(scene(run(ended, { type: "next-shoe" })), "cut");
  const cutByFriend = run(ended, event("shoe-opened", { burn_card: "5h" }), update());
  assert.deepEqual([scene(cutByFriend), onShow(cutByFriend).paid], ["hands", [WON]]);
  assert.equal(scene(run(cutByFriend, { type: "next-shoe" })), "burn");
  assert.equal(run(cutByFriend, event("felt", { felt: { winner: null } })).ended, null);
});

test("a reload brings the end of a shoe back, but a lost connection does not", () => {
  const state = arrive({ ended: ENDED });
  assert.equal(state.ended, ENDED);
  assert.equal(run(state, { type: "next-shoe" }, table({ ended: ENDED })).ended, null);
  assert.equal(arrive({ ended: ENDED, seat: { bets: { tie: "1.00" } } }).ended, null);
});

test("the large button says what it will do", () => {
  const [bets, friend] = [{ tie: "1.00" }, { number: 2, bets: {} }];
  for (const [parts, means, usable] of [
    [{}, "watch", true],
    [{ seat: { bets } }, "deal", true],
    [{ seat: { bets }, friends: [friend] }, "ready", true],
    [{ seat: { bets }, friends: [{ ...friend, sitting_out: true }] }, "deal", true],
    [{ seat: { ready: true } }, "waiting", false],
    [{ seat: { sitting_out: true }, legal: ["sit-in"], table: { turn: {} } }, "sit-in", true],
    [{ legal: ["buy-in"] }, "buy-in", true],
    [{ you: null, legal: ["sit"] }, "sit", true],
    [{ you: null, legal: ["sit"], kept: {} }, "return", true],
    [{ you: null, legal: [] }, "full", false],
  ]) {
    assert.deepEqual(mainButton(arrive(parts)), { means, usable });
    assert.equal(mainButton(run(arrive(parts), { type: "connection", lost: "x" })).usable, false);
  }
});

test("side bets close for the deal", () => {
  const open = run(arrive(), { type: "choose", choices: { sideBetsOpen: true } });
  assert.equal(sideBetsPlace(open), "open");
  assert.equal(sideBetsPlace(run(open, event("felt", { felt: { winner: null } }))), "closed");
  assert.equal(sideBetsPlace(run(open, { type: "choose", choices: { roomy: true } })), "on-felt");
});

test("the clock counts down from when its message came", () => {
  const timed = run(arrive(), { ...update({ table: { clock: { seconds: 20 } } }), at: 1000 });
  const left = [1000, 1500, 20100, 30000].map((at) => run(timed, { type: "tick", at }).seconds);
  assert.deepEqual(left, [20, 20, 1, 0]);
});

test("the chip that is chosen at first is within the limits", () => {
  for (const [minimum, maximum, chosen] of [
    ["1", "500", 500],
    ["25", "25", 2500],
    ["10", "20", 500],
    ["0.05", "2", 100],
  ]) {
    const setup = { rules: { bets: [{ minimum, maximum }] } };
    assert.equal(tray({ setup, chip: 0 }).chosen, chosen);
  }
});

test("no table is forgotten where money sits, or may", () => {
  const many = (kind, balance) =>
    Array.from({ length: 30 }, (_, n) => ({ token: `${kind}${n}`, name: "", balance }));
  const before = [...many("watched", null), ...many("seated", "5.00"), ...many("old", undefined)];
  const after = withVisit(before, arrive(), 0);
  assert.deepEqual(after.slice(1), [...before.slice(0, 12), ...before.slice(30)]);
});

test("once you are ready, you wait for those who are neither ready nor sitting out", () => {
  const friends = [
    { name: "Jonas" },
    { name: "Anna", ready: true },
    { name: "Wei", sitting_out: true },
  ];
  assert.deepEqual(awaited(arrive({ friends })), []);
  assert.deepEqual(awaited(arrive({ friends, seat: { ready: true } })), ["Jonas"]);
});

test("a listed table is described in this language, whichever it was visited in", () => {
  const inKorean = { token: "a", name: "Table 3", number: 3, style: "mini", rules: { ko: "이지" } };
  const [again] = withVisit([inKorean], arrive(), 0);
  assert.deepEqual([inKorean, again].map(visitedKind), ["Mini", "EZ · Mini"]);
  assert.deepEqual([visitedName(again), again.rules.ko], ["Table 3", "이지"]);
  assert.equal(visitedKind({ token: "a", name: "Old", kind: "EZ · Big" }), "EZ · Big");
});

test("the final figures outlast a reload, until you sit again", () => {
  const summary = { net: "95.00" };
  const gone = run(arrive(), event("left", { seat: 1, summary }), update({ you: null }));
  const [{ left }] = withVisit([], gone, 0);
  const back = run(startingState({}), { type: "enter", token: "a", left }, table({ you: null }));
  assert.deepEqual([back.dialog, back.lobby], [{ name: "left", summary }, null]);
  const seated = run(back, update());
  assert.deepEqual(
    [seated.dialog, withVisit([{ token: "a", left }], seated, 0)[0].left],
    [null, undefined],
  );
});

test("a slow price is asked for only while it is on show, and is dropped once it is not", () => {
  const price = { house_edge: 0.08, win: 0.3, reason: null };
  const bets = [
    { name: "banker", house_edge: 0.01 },
    { name: "nines", house_edge: null },
  ];
  const seated = { ...startingState({ edges: false }), token: "a", setup: { rules: { bets } } };
  assert.equal(priceLacking(seated), null);
  assert.deepEqual(priceLacking({ ...seated, settings: { edges: true } }), { bet: "nines" });

  const odds = { bets: { banker: price, nines: { house_edge: null, reason: null } } };
  const dialog = { name: "odds", odds };
  const edge = { type: "edge", token: "a", bet: "nines", price };
  const looking = run(seated, { type: "choose", choices: { dialog } }, edge);
  assert.deepEqual(priceLacking(looking), { bet: "nines", dialog });
  const now = { name: "odds", odds: { bets: { banker: price, nines: price } } };
  const answer = { type: "dialog-priced", was: dialog, now };
  assert.equal(priceLacking(run(looking, answer)), null);
  assert.equal(run(looking, { type: "choose", choices: { dialog: null } }, answer).dialog, null);
  assert.equal(run(seated, { ...edge, token: "b" }).prices.size, 0);

  const left = (summary) => priceLacking({ ...seated, dialog: { name: "left", summary } });
  assert.ok(left({ expected_net: null }));
  assert.equal(left({ expected_net: null, no_expected: "Too complex." }), null);
});
