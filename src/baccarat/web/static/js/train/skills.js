/** The names of the skills that are not cells of the tableau. */
import { say } from "../lib/sentences.js";

/** @import {BetJson} from "#server" */

/** @type {Record<string, string>} */
const SKILLS = {
  collect: say("skill-collect", "Collecting"),
  markers: say("skill-markers", "Markers"),
  natural: say("skill-natural", "Natural"),
  order: say("skill-order", "Order"),
  winner: say("skill-winner", "Winner"),
  "road:big_road": say("skill-big-road", "Road: big road"),
  "road:big_eye_boy": say("skill-big-eye-boy", "Road: big eye boy"),
  "road:small_road": say("skill-small-road", "Road: small road"),
  "road:cockroach_pig": say("skill-cockroach-pig", "Road: cockroach pig"),
};

/** @param {string} cell The id under which its progress is kept. @param {BetJson[]} bets */
export function skillName(cell, bets) {
  const [kind, detail] = cell.split(":");
  if (kind === "total") return say("skill-total", "Total: {cards} cards", { cards: detail });
  const bet = bets.find(({ name }) => name === detail)?.label ?? detail;
  if (kind === "pay") return say("skill-pay", "Pay: {bet}", { bet });
  return SKILLS[cell] ?? cell;
}
