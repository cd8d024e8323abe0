/** A card's coups as values: what a correction keeps, and what the pad leaves unsaid. */
import { same } from "../lib/same.js";

/** @import {MarkedCoupJson, RecordedBetJson, RecordedCoupJson as Coup, RecordedShoeJson as Shoe} from "#server" */
/** @import {Winner} from "../lib/terms.js" */
/** @typedef {(typeof FLAGS)[number]} Flag */
/** @typedef {{winner: Winner} & ({flags: Flag[]} | {player: string[], banker: string[]})} Entered */

export const MOST_COUPS = 500;
export const FLAGS = /** @type {const} */ (["player_pair", "natural", "banker_pair"]);

/** In the order of dealing. @param {Coup | undefined} coup */
export function cardsOf(coup) {
  return [0, 1, 2].flatMap((n) => [coup?.player?.[n] ?? [], coup?.banker?.[n] ?? []].flat());
}

/** @param {Coup} coup */
export function flagsOf(coup) {
  return FLAGS.filter((flag) => coup[flag]);
}

/** @param {Entered} entered @param {RecordedBetJson[]} bets @returns {Coup} */
export function newCoup(entered, bets) {
  return withBets(corrected({}, entered), bets);
}

/**
 * A result changes only the winner and the marks that were changed. Other cards replace the totals
 * and marks, which they show for themselves.
 * @param {Coup} old @param {Entered} entered @returns {Coup}
 */
export function corrected(old, entered) {
  if ("player" in entered) {
    const unchanged = same([old.player, old.banker], [entered.player, entered.banker]);
    return unchanged ? { ...old, ...entered } : withBets(entered, old.bets ?? []);
  }
  const coup = { ...old, winner: entered.winner };
  for (const flag of FLAGS) {
    if (entered.flags.includes(flag)) coup[flag] = true;
    else if (coup[flag]) delete coup[flag];
  }
  return coup;
}

/** @param {Coup} coup @param {RecordedBetJson[]} bets @returns {Coup} */
export function withBets({ bets: _, ...coup }, bets) {
  return bets.length ? { ...coup, bets } : coup;
}

/** @param {Coup} coup @param {Winner} winner @returns {Coup} */
export function withoutCards({ player, banker, player_total, banker_total, ...rest }, winner) {
  return { ...rest, winner };
}

/**
 * An export or a table writes down every bet's result, which must not outlive what it came from.
 * So one that the rules gave is forgotten, to be worked out again. One that they could not have
 * given was typed, and stays.
 * @param {Coup} coup @param {MarkedCoupJson | undefined} marked The coup as it was.
 * @param {boolean} evenChosen Also where the rules allowed several, and this one was chosen.
 */
export function toPayAfresh(coup, marked, evenChosen) {
  const bets = (coup.bets ?? []).map((noted, n) => {
    const possible = marked?.possible_nets[n] ?? [];
    const byTheRules = possible.some((net) => Number(net) === Number(noted.net));
    const stale = byTheRules && (evenChosen || possible.length === 1);
    return stale ? { bet: noted.bet, stake: noted.stake } : noted;
  });
  return same(bets, coup.bets ?? []) ? coup : withBets(coup, bets);
}

/**
 * In a record, a pair that is not mentioned is unknown. On a card it was not dealt, and saying so
 * lets a bet on it lose.
 * @param {Shoe} shoe @returns {Shoe}
 */
export function asRecord(shoe) {
  const coups = shoe.coups.map((coup) =>
    coup.bets?.length && !coup.player?.length
      ? { player_pair: false, banker_pair: false, ...coup }
      : coup,
  );
  return { ...shoe, coups };
}

/** Whether it has all that the other has: its coups, in order, and any name, rules or notes. @param {Shoe} shoe @param {Shoe} other */
export function carriesOn(shoe, { coups, ...details }) {
  const agrees = (/** @type {[string, unknown]} */ [key, value]) =>
    value === "" || same(shoe[/** @type {keyof Shoe} */ (key)], value);
  return Object.entries(details).every(agrees) && same(shoe.coups.slice(0, coups.length), coups);
}
