import assert from "node:assert/strict";
import { test } from "node:test";
import { readAmount } from "../../src/baccarat/web/static/js/lib/format.js";

test("an amount is read as people write it, or not at all", () => {
  const read = {
    "2.50": ["2,50", "2,5", " 2.5 ", "€2,50", "２．５０"],
    "1000.00": ["1,000", "1 000", "1.000,00", "1'000", "$1,000.00"],
    "1234567.80": ["1,234,567.8", "1.234.567,80"],
    "": ["1.000", "0,500", "1,0000", "1,2,3", "12,34.5", "1 0", "0", "-5", "ten", "1e3", ""],
  };
  for (const [amount, texts] of Object.entries(read))
    for (const text of texts) assert.equal(readAmount(text), amount, text);
  assert.equal(readAmount("2,50 €"), "2.50");
  assert.equal(readAmount("−1,000.5", true), "-1000.50");
});
