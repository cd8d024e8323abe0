/** The names of the skills that are not cells of the tableau. */
import { say } from "../lib/sentences.js";
import { ROAD_TITLES } from "../lib/terms.js";

/** @import {BetJson} from "#server" */

/** @type {Record<string, string>} */
const SKILLS = {
  collect: say("skill-collect", "Collecting losing bets"),
  markers: say("skill-markers", "Commission markers"),
  natural: say("skill-natural", "Spotting a natural"),
  order: say("skill-order", "Order of dealing"),
  winner: say("skill-winner", "Calling the winner"),
  ...Object.fromEntries(
    Object.entries(ROAD_TITLES).map(([road, title]) => [`road:${road}`, title]),
  ),
};

/** @param {string} cell The id under which its progress is kept. @param {BetJson[]} bets */
export function skillName(cell, bets) {
  const [kind, detail] = cell.split(":");
  if (kind === "total") return say("skill-total", "Total: {cards} cards", { cards: detail });
  const bet = bets.find(({ name }) => name === detail)?.label ?? detail;
  if (kind === "pay") return say("skill-pay", "Payout: {bet}", { bet });
  return SKILLS[cell] ?? cell;
}
