/** What must hold of the score card, whatever is done to it and in whatever order. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FLAGS } from "../../src/baccarat/web/static/js/scoreboard/card.js";
import { canRedo, canUndo } from "../../src/baccarat/web/static/js/scoreboard/selectors.js";
import {
  after,
  answered,
  BACK,
  CANCEL,
  cards,
  MODE,
  marked,
  on,
  opened,
  RANKS,
  REDO,
  reloaded,
  result,
  UNDO,
  unanswered,
  WINNERS,
} from "./scorekeeper.js";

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
