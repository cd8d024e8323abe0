/** What each of the form's menus offers, and what systems and bets are called. */
import { say, sayCount } from "../lib/sentences.js";
import { ROAD_TITLES } from "../lib/terms.js";

/** @import {Form} from "./form.js" */
/** @import {State} from "./state.js" */

/** @type {Record<string, string>} */
export const SYSTEMS = {
  // Translators: the same stake on every coup.
  flat: say("system-flat", "Flat"),
  martingale: say("system-martingale", "Martingale"),
  "grand-martingale": say("system-grand-martingale", "Grand Martingale"),
  paroli: say("system-paroli", "Paroli"),
  fibonacci: say("system-fibonacci", "Fibonacci"),
  dalembert: say("system-dalembert", "d'Alembert"),
  labouchere: say("system-labouchere", "Labouchère"),
  "reverse-labouchere": say("system-reverse-labouchere", "Reverse Labouchère"),
  "1-3-2-6": "1-3-2-6",
  "1-3-2-4": "1-3-2-4",
  "oscars-grind": say("system-oscars-grind", "Oscar's Grind"),
};

const FOLLOW = ["follow", say("side-follow", "Follow the last winner")];
const OPPOSE = ["oppose", say("side-oppose", "Against the last winner")];
const START = ["start", say("option-start", "Start again")];
const MOVES = [
  START,
  ["0", say("option-same-step", "Same step")],
  ...[1, 2].map((count) => [
    `${count}`,
    sayCount("option-on", "Forward {count} step", "Forward {count} steps", { count }),
  ]),
  ...[1, 2].map((count) => [
    `-${count}`,
    sayCount("option-back", "Back {count} step", "Back {count} steps", { count }),
  ]),
];

/** By field, each a value and its label. @type {Record<string, string[][]>} */
const FIXED = {
  side: [
    ["", say("side-fixed", "Always the bet chosen above")],
    FOLLOW,
    OPPOSE,
    ["follow-3", say("side-follow-3", "Follow a streak of 3")],
    ["oppose-3", say("side-oppose-3", "Against a streak of 3")],
  ],
  road: [
    ["", say("no-road", "No road")],
    ["big-eye-boy", ROAD_TITLES.big_eye_boy],
    ["small-road", ROAD_TITLES.small_road],
    ["cockroach-pig", ROAD_TITLES.cockroach_pig],
  ],
  color: [
    ["red", say("option-red", "A red mark")],
    ["blue", say("option-blue", "A blue mark")],
  ],
  method: [
    ["steps", say("method-steps", "A list of steps")],
    ["line", say("method-line", "Cross off numbers (Labouchère)")],
    ["grind", say("method-grind", "Up after a win (Oscar's Grind)")],
  ],
  win: MOVES,
  loss: MOVES,
  end: [
    START,
    ["stay", say("option-stay", "Stay on the last step")],
    ["stop", say("option-stop", "Stop for the rest of the shoe")],
    ["continue", say("option-continue", "Keep raising the stake")],
  ],
  cancel: [
    ["win", say("option-on-win", "After a win")],
    ["loss", say("option-on-loss", "After a loss")],
  ],
  length: [
    ["coups", say("coups", "Coups")],
    ["shoes", say("option-shoes", "Shoes")],
  ],
  kind: [
    ["true", say("true-count", "True count")],
    ["running", say("running-count", "Running count")],
  ],
  level: Array.from({ length: 12 }, (_, n) => [`${n + 1}`, `${n + 1}`]),
};

/** @param {State} state @param {Form} form */
function tableBets({ menu }, form) {
  return menu.find(({ id }) => id === form.fields.rules)?.bets ?? [];
}

/** @param {State} state @param {Form} form */
export function rulesName({ menu }, form) {
  return menu.find(({ id }) => id === form.fields.rules)?.name ?? form.fields.rules;
}

/** @param {State} state @param {Form} form @param {string} bet */
export function betLabel(state, form, bet) {
  return (
    [...tableBets(state, form), ...state.catalogue].find(({ name }) => name === bet)?.label ?? bet
  );
}

/** @param {State} state @param {string} field @returns {string[][]} */
export function optionsFor(state, field) {
  if (field === "rules") return state.menu.map(({ id, name }) => [id, name]);
  const { form, catalogue } = state;
  const named = (/** @type {string[]} */ bets) =>
    bets.map((bet) => [bet, betLabel(state, form, bet)]);
  const own = tableBets(state, form).map(({ name }) => name);
  const others = catalogue.map(({ name }) => name).filter((name) => !own.includes(name));
  if (field === "bet") return named([...own, ...others]);
  if (field !== "otherwise") return FIXED[field];
  return [
    ...named(own),
    FOLLOW,
    OPPOSE,
    ["none", say("option-sit-out", "Do not bet")],
    ...named(others),
  ];
}
