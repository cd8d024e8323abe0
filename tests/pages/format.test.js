import assert from "node:assert/strict";
import { test } from "node:test";
import { chipLabel } from "../../src/baccarat/web/static/js/lib/chips.js";
import { keyOf } from "../../src/baccarat/web/static/js/lib/dom.js";
import { readAmount } from "../../src/baccarat/web/static/js/lib/format.js";

test("an amount is read as people write it, or not at all", () => {
  const read = {
    "2.50": ["2,50", "2,5", " 2.5 ", "€2,50", "２．５０", "２。５"],
    "1000.00": ["1,000", "1 000", "1.000,00", "1'000", "$1,000.00", "１、０００円", "₩1,000"],
    "15000.00": ["1.5万", "15千", "1.5만원", "１．５萬"],
    "10000000.00": ["1,000万", "1,000만원"],
    "1234567.80": ["1,234,567.8", "1.234.567,80"],
    "": [
      "1.000",
      "0,500",
      "1,0000",
      "1,2,3",
      "12,34.5",
      "1 0",
      "0",
      "-5",
      "ten",
      "1e3",
      "1万5",
      "1.000万",
      "1,0000万",
      "1 000万",
      "万",
      "",
    ],
  };
  for (const [amount, texts] of Object.entries(read))
    for (const text of texts) assert.equal(readAmount(text), amount, text);
  assert.equal(readAmount("2,50 €"), "2.50");
  assert.equal(readAmount("−1,000.5", true), "-1000.50");
  assert.equal(readAmount("ー５", true), "-5.00");
});

test("a chip's value is short, and never rounded", () => {
  const labels = [25, 500, 100000, 125000, 2500000, 100000000].map(chipLabel);
  assert.deepEqual(labels, ["0.25", "5", "1K", "1.25K", "25K", "1M"]);
});

test("a shortcut is the letter typed, or in another script the letter in that place", () => {
  for (const [key, code, meant] of [
    ["B", "KeyB", "b"],
    ["a", "KeyQ", "a"],
    ["ㅠ", "KeyB", "b"],
    ["Process", "KeyD", "d"],
    ["５", "Numpad5", "5"],
    ["Escape", "Escape", "escape"],
  ])
    assert.equal(keyOf({ key, code }), meant);
});
