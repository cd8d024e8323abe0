import assert from "node:assert/strict";
import { test } from "node:test";
import { changesToRestore } from "../../src/baccarat/web/static/js/backup/merging.js";
import {
  areDesigns,
  exampleDesign,
  worthKeeping,
} from "../../src/baccarat/web/static/js/odds/design.js";
import { designIn, fragmentOf } from "../../src/baccarat/web/static/js/odds/link.js";
import { decksOf, nextQuestion } from "../../src/baccarat/web/static/js/odds/questions.js";
import { cheapest, coupSoFar, edgeRows } from "../../src/baccarat/web/static/js/odds/selectors.js";
import { reduce, startingState } from "../../src/baccarat/web/static/js/odds/state.js";
import { inEnglish, translated } from "../../src/baccarat/web/static/js/odds/words.js";

const BANKER = { name: "banker", label: "Banker" };
const MENU = [
  { id: "standard", name: "Standard", decks: 8, bets: [BANKER] },
  { id: "house", name: "House", decks: 6, bets: [BANKER] },
];
const designOf = (label) => ({ ...exampleDesign("standard"), bets: [{ label, lines: [] }] });

/** A Python whose edges tell what was asked, whose shoe has a nine a deck, and whose coups have four cards. */
function replyTo({ route, body = {} }) {
  const [seen, coup] = [body.seen, body.coup].map((cards) => cards?.match(/\S+/g) ?? []);
  const odds = (more) => ({ house_edge: 100 * body.decks + seen.length + more });
  const nines = [...seen, ...coup].flatMap((card, n) => (card === "9" ? [n] : []));
  if (nines.length > body.decks)
    return { refused: { text: "Too many nines.", status: 422, fitting: nines[body.decks] } };
  const added = body.add?.map((name) => ({ name, label: name, odds: null })) ?? [];
  const answers = {
    "/api/rules": { rule_sets: MENU },
    "/api/design/check": { bets: body.bets?.map(() => ({ valid: true })) },
    "/api/bet": odds(0.25),
    "/api/design/shoe": {
      used: Math.min(4, coup.length),
      bets: [{ ...BANKER, odds: odds(body.rules === "house" ? 0.5 : 0) }, ...added],
    },
  };
  return { answer: answers[route] ?? { bets: [] } };
}

const reply = (asked) => ({ type: "reply", key: asked.key, reply: replyTo(asked) });
const after = (state, ...actions) => actions.reduce(reduce, state);
const cards = (text) => [...text].map((card) => ({ type: "card", card }));
const edges = (state) => edgeRows(state).map(({ prices }) => prices[0].odds?.house_edge);

function answered(state, slowToo = true) {
  const asked = nextQuestion(state, false) ?? (slowToo && nextQuestion(state, true));
  return asked ? answered(reduce(state, reply(asked)), slowToo) : state;
}

const SHOE = { seen: [], coup: [], into: "seen", compare: false };
const START = answered(startingState({ shoe: SHOE, design: exampleDesign(""), earlier: [] }));

test("no figure outlives its choice, and a late answer is not shown", () => {
  assert.deepEqual(edges(START), [800, 800.25]);
  const house = after(START, { type: "rules", rules: "house" });
  assert.deepEqual(edges(house), [undefined, undefined]);
  const late = after(house, ...cards("K"), reply(nextQuestion(house, false)));
  assert.deepEqual(edges(late), [undefined, undefined]);
  assert.deepEqual(edges(answered(late)), [601.5, 601.25]);
  assert.equal(edgeRows(answered(late))[1].full.odds.house_edge, 600.25);
});

test("decks follow the rules only until they are chosen", () => {
  const house = { type: "rules", rules: "house" };
  assert.equal(decksOf(after(START, house)), 6);
  assert.equal(decksOf(after(START, { type: "decks", decks: 8 }, house)), 8);
});

test("only the refused card or decks are taken back", () => {
  const two = answered(after(START, { type: "decks", decks: 2 }));
  const tapped = answered(after(two, ...cards("999K9Q")));
  assert.deepEqual(tapped.shoe.seen, [..."99KQ"]);
  const fewer = answered(after(tapped, { type: "decks", decks: 1 }));
  assert.deepEqual([fewer.design, fewer.shoe], [tapped.design, tapped.shoe]);
  assert.deepEqual(edgeRows(fewer), edgeRows(tapped));
  assert.notEqual(fewer.refusal, tapped.refusal);
});

test("a design whose decks cannot hold the cards loses none of them, and shows no figure", () => {
  const design = { ...designOf("One deck"), decks: 1 };
  const opened = answered(after(answered(after(START, ...cards("99"))), { type: "open", design }));
  assert.deepEqual([opened.design, opened.shoe.seen], [design, ["9", "9"]]);
  assert.deepEqual(edges(opened), [undefined, undefined]);
});

test("a slow bet waits for the quick ones, and the cheapest waits for it", () => {
  const quick = answered(after(START, { type: "add", name: "slow" }), false);
  assert.deepEqual(edges(quick), [800, undefined, 800.25]);
  assert.equal(cheapest(edgeRows(quick), 0), undefined);
  assert.equal(nextQuestion(quick, true).body.bet, "slow");
  assert.equal(nextQuestion(after(quick, ...cards("K")), true), undefined);
  assert.equal(cheapest(edgeRows(answered(quick)), 0).label, "Banker");
});

test("a coup keeps its earlier chances, and a card after its last begins the next", () => {
  const two = answered(after(START, { type: "into", into: "coup" }, ...cards("23")));
  const more = after(two, ...cards("4567"));
  assert.equal(coupSoFar(more).used, 2);
  const { shoe } = answered(more);
  assert.deepEqual([shoe.seen, shoe.coup], [[..."2345"], [..."67"]]);
  assert.deepEqual(after(two, { type: "finish" }).shoe.seen, [..."23"]);
  assert.deepEqual(after(two, { type: "refill" }, { type: "undo" }).shoe, two.shoe);
});

test("renaming a bet keeps its figures, and any other change takes them away", () => {
  const typed = (path) => edges(after(START, { type: "typed", path, text: "2" }));
  assert.deepEqual(typed([0, "label"]), [800, 800.25]);
  assert.deepEqual(typed([0, "lines", 1, "pays"]), [800, undefined]);
});

test("a bet keeps its translations until it is renamed", async () => {
  const lines = [{ tests: [], pays: "1:1" }];
  const bet = { label: "Mine", name: "own", labels: { ja: "私の" }, lines };
  const design = await designIn(await fragmentOf({ ...designOf(""), bets: [bet] }));
  const typed = (...path) =>
    after(START, { type: "open", design }, { type: "typed", path, text: "2" }).design.bets[0];
  assert.deepEqual(typed(0, "lines", 0, "pays").labels, { ja: "私の" });
  assert.deepEqual(typed(0, "label"), { label: "2", lines });
});

test("the example is nobody's work, even as it was stored before it had translations", () => {
  const example = exampleDesign("standard");
  const { label, lines } = example.bets[0];
  const kept = (bet) => worthKeeping({ ...example, bets: [bet] });
  assert.deepEqual(
    [
      { label, lines },
      { label: "Mine", lines },
    ].map(kept),
    [false, true],
  );
});

test("a field's words are swapped whole, and the rest is left as it was typed", () => {
  const words = { banker: "庄", colored: "같은 색", suited: "같은 색 (무늬)" };
  assert.equal(translated("banker, colored, 9", words), "庄, 같은 색, 9");
  assert.equal(inEnglish("庄、庄家 같은 색 (무늬)", words), "banker、庄家 suited");
});

test("opening designs loses none, and says when their rules are not here", () => {
  const [a, b, c] = [..."abc"].map(designOf);
  const opened = after(START, ...[a, b, c, b].map((design) => ({ type: "open", design })));
  assert.deepEqual([opened.design, opened.earlier], [b, [c, a]]);
  assert.deepEqual(after(opened, { type: "undo" }).design, c);
  const foreign = after(START, { type: "open", design: { ...a, rules: "elsewhere" } });
  assert.match(foreign.news.text, /“elsewhere” are not offered here/);
});

test("a link holds a design, and a damaged one says so", async () => {
  const design = designOf("险胜 #&=");
  const fragment = await fragmentOf(design);
  assert.deepEqual(await designIn(fragment), design);
  const misshapen = await fragmentOf({ ...design, bets: [{ label: 1 }] });
  const changed = fragment.slice(0, 40) + (fragment[40] === "A" ? "B" : "A") + fragment.slice(41);
  for (const damaged of [fragment.slice(0, -3), changed, misshapen, "#design=%"])
    await assert.rejects(designIn(damaged), /damaged/);
  await assert.rejects(fragmentOf(designOf("x".repeat(70_000))), /too large for a link/);
});

test("a backup's designs are added to those here", () => {
  const [a, b, c] = [..."abc"].map(designOf);
  const kept = (open, ...earlier) => ({ "design.1": { open, earlier } });
  assert.deepEqual(changesToRestore(kept(a, c), kept(b, a, c)), kept(a, c, b));
  assert.deepEqual(changesToRestore(kept(exampleDesign("ez")), kept(b)), kept(b));
  assert.deepEqual(changesToRestore(kept(a, b), kept(b)), {});
  assert.equal(areDesigns({ open: a, earlier: [{}] }), false);
});

test("a line moves up, and the others keep their order", () => {
  const lines = ["1:1", "2:1", "3:1"].map((pays) => ({ tests: [], pays }));
  const design = { ...designOf("Mine"), bets: [{ label: "Mine", lines }] };
  const up = (place) => ({ type: "move-up", path: [0, "lines", place] });
  const moved = after(START, { type: "open", design }, up(2), up(1), up(5));
  assert.deepEqual(moved.design.bets[0].lines, [lines[2], lines[0], lines[1]]);
});

test("a design says when it brings other decks, and a refusal ends with its cause", () => {
  const opened = after(START, { type: "open", design: { ...designOf("Mine"), decks: 1 } });
  assert.match(opened.news.text, /number of decks to 1/);
  const refused = answered(after(answered(opened), ...cards("99")));
  assert.match(refused.refusal.text, /Too many nines/);
  assert.equal(after(refused, { type: "refill" }).refusal, null);
});
