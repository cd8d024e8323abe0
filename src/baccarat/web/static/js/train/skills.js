/** The names of the skills that are not cells of the tableau. */
import { say } from "../lib/sentences.js";

/** @type {Record<string, string>} */
const SKILLS = {
  markers: say("skill-markers", "Markers"),
  natural: say("skill-natural", "Natural"),
  order: say("skill-order", "Order"),
  winner: say("skill-winner", "Winner"),
  "road:big_road": say("skill-big-road", "Road: big road"),
  "road:big_eye_boy": say("skill-big-eye-boy", "Road: big eye boy"),
  "road:small_road": say("skill-small-road", "Road: small road"),
  "road:cockroach_pig": say("skill-cockroach-pig", "Road: cockroach pig"),
};

/** @param {string} cell The id under which its progress is kept. */
export function skillName(cell) {
  const [kind, detail] = cell.split(":");
  if (kind === "total") return say("skill-total", "Total: {cards}", { cards: detail });
  if (kind === "pay") return say("skill-pay", "Pay: {bet}", { bet: detail.replace(/[-_]/g, " ") });
  return SKILLS[cell] ?? cell;
}
