import assert from "node:assert/strict";
import { test } from "node:test";
import {
  documentOf,
  exampleOwn,
  experimentOf,
  formFrom,
  ownFrom,
  queryOf,
} from "../../src/baccarat/web/static/js/lab/form.js";
import { reduce, startingState } from "../../src/baccarat/web/static/js/lab/state.js";

const formOf = (query) => formFrom(new URLSearchParams(query), "standard", exampleOwn());
const after = (...actions) => actions.reduce(reduce, startingState(formOf("")));
const asked = (id, kind = "run") => ({
  type: "asked",
  task: { id, kind, form: formOf(`unit=${id}`) },
});
const line = (id, line) => ({ type: "line", id, line });

test("a link gives back the form that made it, blanks and all", () => {
  const form = formOf(
    "own=1&after=BP:follow&road=small-road&method=line&line=1 2&count=1,2&length=shoes&side=oppose&system=flat",
  );
  Object.assign(form.fields, { name: "A & b: c", bankroll: "", trigger: "" });
  const again = formOf(queryOf(form, "7"));
  assert.deepEqual(experimentOf(again, "7"), { ...experimentOf(form, "7"), bankroll: "1000" });
  assert.deepEqual(experimentOf(again, "7").systems, ["flat:oppose"]);
  assert.equal(again.fields.trigger, "");
});

test("what an input method types gives the same link and run, but a name is left alone", () => {
  const formWith = (fields, after) => ({
    ...formOf("own=1"),
    after,
    fields: { ...formOf("own=1&name=Ａー").fields, ...fields },
  });
  const wide = formWith(
    {
      steps: "１、３ー２，１。５",
      wait: "２",
      bankroll: "１，０００",
      count: "－１、２",
      sessions: "５０",
    },
    [["庄莊闲Ｐ", "tie"]],
  );
  const usual = formWith(
    { steps: "1,3-2,1.5", wait: "2", bankroll: "1,000", count: "-1,2", sessions: "50" },
    [["BBPP", "tie"]],
  );
  assert.equal(`${queryOf(wide)}`, `${queryOf(usual)}`);
  assert.deepEqual(experimentOf(wide, "1"), experimentOf(usual, "1"));
  assert.equal(documentOf(wide).name, "Ａー");
});

test("a link cannot set what the form does not have", () => {
  assert.deepEqual(formOf("__proto__=1&constructor=2&file=x.py"), formOf(""));
});

test("a file's every key reaches the form and comes back", () => {
  const system = {
    name: "A",
    choose: { after: { BB: "tie" }, road: "small-road", color: "blue", otherwise: "oppose" },
    stake: { steps: [1, 1.5], win: 0, loss: -3, end: -2 },
    wait: { losses: 2 },
    stop: { losses: 3, ahead: 4.5, behind: 6 },
  };
  assert.deepEqual(documentOf(after({ type: "own", own: ownFrom(system) }).form), {
    name: "A",
    choose: { ...system.choose, after: [["BB", "tie"]] },
    stake: { steps: "1-1.5", win: "0", loss: "-3", end: "-2" },
    wait: { losses: "2" },
    stop: { losses: "3", ahead: "4.5", behind: "6" },
  });
});

test("a refused run leaves the last one running, and its result keeps its own form", () => {
  const refused = [
    asked(1),
    line(1, { progress: 0.5 }),
    asked(2),
    { type: "failed", id: 2, text: "Full." },
  ];
  assert.deepEqual([after(...refused).task.id, after(...refused).news.text], [1, "Full."]);
  const done = after(
    ...refused,
    { type: "fields", fields: { unit: "9" } },
    line(1, { result: {} }),
  );
  assert.deepEqual([done.outcome.form.fields.unit, done.form.fields.unit], ["1", "9"]);
});

test("a run that makes way for another is no error, and is not heard again", () => {
  const begun = [asked(1), line(1, { progress: 0.5 }), asked(2)];
  assert.equal(after(...begun, line(1, { error: "Replaced." })).news, null);
  const state = after(...begun, line(2, { progress: 0 }), line(1, { result: {} }));
  assert.deepEqual([state.task.id, state.outcome], [2, null]);
  assert.equal(after(...begun, { type: "cancelled" }, line(2, { result: {} })).outcome, null);
});

test("what was said of one run is not left on show over the next", () => {
  const state = after(
    asked(1),
    line(1, { progress: 0 }),
    asked(2),
    line(1, { result: {} }),
    line(2, { progress: 0 }),
  );
  assert.deepEqual([state.task.id, state.news], [2, null]);
});

test("a stream that ends with no result says so, and one that has given it does not", () => {
  const ends = { type: "failed", id: 1, text: "Stopped." };
  assert.equal(after(asked(1), ends).news.text, "Stopped.");
  assert.equal(after(asked(1, "count"), line(1, { count: {} }), ends).news.fault, false);
});

test("a watched shoe plays to its end, and then again from its start", () => {
  const watch = { watched: { coups: [1, 2] }, shown: 0, playing: true };
  const ticks = [{ type: "watch", watch }, ...Array(3).fill({ type: "tick" })];
  assert.deepEqual(after(...ticks).watch, { ...watch, shown: 2, playing: false });
  assert.deepEqual(after(...ticks, { type: "play", playing: true }).watch, watch);
});
