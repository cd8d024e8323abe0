/** What the score card stores in the browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { reduce, startingState } from "../../src/baccarat/web/static/js/scoreboard/state.js";

test("the shelf stores nothing when imported, and an equal shoe only once", async () => {
  const store = {};
  const hidden = (value) => ({ value, enumerable: false });
  Object.defineProperties(store, {
    getItem: hidden((key) => store[key] ?? null),
    setItem: hidden((key, text) => Object.assign(store, { [key]: text })),
  });
  Object.defineProperty(globalThis, "localStorage", { value: store });
  const shelf = await import("../../src/baccarat/web/static/js/scoreboard/shelf.js");
  assert.deepEqual(Object.keys(store), []);
  const [id] = shelf.addShoes([{ name: "One", coups: [{ winner: "tie" }] }]);
  assert.deepEqual(shelf.addShoes([{ coups: [{ winner: "tie" }], name: "One" }]), [id]);
  assert.deepEqual(Object.keys(store), [`baccarat.card.1.${id}`]);
  const dealtOn = { name: "One", coups: [{ winner: "tie" }, { winner: "banker" }] };
  shelf.openOrAdd(dealtOn);
  assert.deepEqual(shelf.savedShoes(), [{ id, shoe: dealtOn }]);

  const before = shelf.load(id);
  shelf.save(before, reduce(startingState(before), { type: "result", winner: "banker" }));
  assert.equal(shelf.load(id).work.undo.length, 1);
  store[`baccarat.card.1.${id}`] = '{"coups": [{"winner": "player"}]}'; // as a restored backup might
  assert.deepEqual(shelf.load(id).work.undo, []);
});
