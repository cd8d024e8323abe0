/**
 * What the score card stores in this browser. Each shoe is a shoe of record format 1 in JSON. What
 * is under way on it is kept apart, under `now.`. Importing this module changes nothing.
 */
import { today } from "../lib/format.js";
import { forget, keep, namesKept, randomToken, recall } from "../lib/kept.js";
import { same } from "../lib/same.js";
import { PLAY_MONEY_TABLE } from "../lib/terms.js";
import { carriesOn } from "./card.js";
import { noWork } from "./state.js";

/** @import {RecordedShoeJson as Shoe} from "#server" */
/** @import {Pad, Stored, Work} from "./state.js" */
/** @typedef {{work: Work, of: number, when: number}} KeptWork */

const SHOES = "card.1.";
const OPEN = "open-card";
const WORK = "now.card-work.";
const PAD = "now.card-pad";
const NEW_SHOE = "now.card-new";
const SHOES_WITH_UNDO = 5;

let made = 0;

/** Ids sort by age. */
function newId() {
  return `${Date.now()}.${String(made++ % 1e5).padStart(5, "0")}.${randomToken().slice(0, 6)}`;
}

/** A new shoe is not stored until something is written on it. @param {string} id @returns {Shoe} */
function shoeOf(id) {
  const shoe = recall(SHOES + id, { date: today(), ...recall(NEW_SHOE, {}), coups: [] });
  return { ...shoe, coups: shoe.coups ?? [] };
}

/** The newest first. */
export function savedShoes() {
  const ids = namesKept(SHOES).map((name) => name.slice(SHOES.length));
  return ids
    .sort()
    .reverse()
    .map((id) => ({ id, shoe: shoeOf(id) }));
}

/** One that was saved already is not saved again, or it would count twice. @param {Shoe[]} shoes @returns {string[]} Their ids. */
export function addShoes(shoes) {
  const saved = savedShoes();
  return shoes.map(
    (shoe) => saved.find((each) => same(each.shoe, shoe))?.id ?? shelve(newId(), shoe),
  );
}

/** A shoe from a table, which may be sent again when more of it has been dealt. @param {Shoe} sent */
export function openOrAdd(sent) {
  const earlier = savedShoes().find(({ shoe }) => shoe.name === sent.name && carriesOn(sent, shoe));
  markOpen(shelve(earlier?.id ?? newId(), sent));
}

/** @param {string} id @param {Shoe} shoe */
function shelve(id, shoe) {
  keep(SHOES + id, shoe);
  return id;
}

/** The next shoe at the same table, numbered within its day. @param {Shoe} last @returns {string} Its id. */
export function nextShoe({ place: last, rules, decks }) {
  const place = last === PLAY_MONEY_TABLE ? undefined : last; // one scored by hand is real
  const earlier = savedShoes().filter(({ shoe }) => shoe.date === today());
  const number = Math.max(earlier.length, ...earlier.map(({ shoe }) => Number(shoe.name) || 0)) + 1;
  keep(NEW_SHOE, { name: `${number}`, place, rules, decks });
  return newId();
}

/** @param {string} id */
export function deleteShoe(id) {
  forget(SHOES + id);
  forget(WORK + id);
}

/** The shoe last opened or written on, in any tab. */
export function openId() {
  if (!recall(OPEN, "")) keep(OPEN, newId());
  return recall(OPEN, "");
}

/** @param {string} id */
export function markOpen(id) {
  if (recall(OPEN, "") === id) return;
  keep(OPEN, id);
  forgetOldWork(id);
}

/** @param {string} id @returns {Stored} */
export function load(id) {
  const [shoe, kept] = [shoeOf(id), keptWork(WORK + id)];
  const work = { ...noWork(), ...kept?.work };
  // Steps and corrections name coups by place, so they are void if the shoe changed without them.
  const fitting =
    kept?.of === checksum(shoe) ? work : { ...work, undo: [], redo: [], correction: null };
  /** @type {Pad} */
  const pad = { byCards: false, bets: [{ bet: "", stake: "10" }], ...recall(PAD, {}) };
  return { id, shoe, work: fitting, pad };
}

/** Only what differs is written. @param {Stored} before @param {Stored} now */
export function save(before, { id, shoe, work, pad }) {
  if (pad !== before.pad) keep(PAD, pad);
  if (id !== before.id || (shoe === before.shoe && work === before.work)) return;
  const begun = halfEntered(work) && !recall(SHOES + id, null);
  if (shoe !== before.shoe || begun) keep(SHOES + id, shoe);
  keep(WORK + id, { work, of: checksum(shoe), when: Date.now() });
  markOpen(id);
}

/** @param {Work} work */
export function halfEntered({ waiting, next }) {
  return waiting.length + next.cards.length > 0;
}

/** @param {string} name */
function keptWork(name) {
  return recall(name, /** @type {KeptWork | null} */ (null));
}

/** Undo is kept for the last few shoes, and taps until they are entered. @param {string} open */
function forgetOldWork(open) {
  const others = namesKept(WORK)
    .filter((name) => name !== WORK + open)
    .map((name) => ({ name, when: 0, work: noWork(), ...keptWork(name) }))
    .sort((one, other) => other.when - one.when);
  for (const { name, work } of others.slice(SHOES_WITH_UNDO - 1)) {
    if (!halfEntered({ ...noWork(), ...work })) forget(name);
  }
}

/** @param {Shoe} shoe */
function checksum(shoe) {
  let total = 0;
  for (const letter of JSON.stringify(shoe))
    total = (Math.imul(total, 31) + letter.charCodeAt(0)) | 0;
  return total;
}
