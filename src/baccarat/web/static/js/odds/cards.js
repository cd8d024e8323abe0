/** The cards that are out, and the coup in play with its chances card by card. */
import { createCardKeys } from "../lib/cardkeys.js";
import { cardText } from "../lib/cards.js";
import { byId, dataTable, enable, onKey } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { createHands, SIDES } from "../lib/hands.js";
import { redraw, showText } from "../lib/redraw.js";
import { say, sayCount } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { NONE, WAITING } from "./drawing.js";
import { shoeOdds } from "./questions.js";
import { coupSoFar } from "./selectors.js";
import { dispatch } from "./store.js";

/** @import {ShoeOddsJson} from "#server" */
/** @import {State} from "./state.js" */

const CARDS_LISTED = 24;
/** There is room for so many cards from the start, so that what is below stays still. */
const ROWS = 6;
const RESULTS = /** @type {const} */ ([...SIDES, "tie"]);
const TARGETS = /** @type {const} */ (["seen", "coup"]);

const showHands = createHands(byId("hands"));

/** @param {ShoeOddsJson | undefined} known @param {string} card @param {number} place */
function cardDealt(known, card, place) {
  const holds = (/** @type {"player" | "banker"} */ side) =>
    known?.felt[side].cards.some((each) => each.card && each.place === place);
  const [side, text] = [SIDES.find(holds), cardText(card)];
  return side
    ? say("odds-card-to-hand", "{card} to {side}", { card: text, side: WINNERS[side] })
    : text;
}

/** @param {ShoeOddsJson | undefined} now */
function whoseTurn(now) {
  if (!now) return "";
  if (!now.next) return now.felt.steps.at(-1);
  return say("odds-next-card-is", "The next card goes to {side}.", { side: WINNERS[now.next] });
}

/** @param {State} state */
function renderCoup(state) {
  const [{ coup }, known, { answer, refused }] = [state.shoe, coupSoFar(state), shoeOdds(state)];
  const steps = [
    say("odds-before-any-card", "No card yet"),
    ...coup.map((card, place) => cardDealt(known, card, place)),
  ];
  const rows = steps.map((step, n) => [
    step,
    ...RESULTS.map((result) => {
      const chance = known?.chances[n]?.[result];
      return chance === undefined ? (refused ? NONE : WAITING) : percent(chance);
    }),
  ]);
  while (rows.length <= ROWS) rows.push(["\u00a0", ...RESULTS.map(() => "")]);
  const headings = [
    say("odds-after-card", "Card dealt"),
    ...RESULTS.map((result) => WINNERS[result]),
  ];
  redraw(byId("chances"), rows, () => [
    dataTable(say("odds-chances-by-card", "The chances, card by card"), headings, rows),
  ]);
  showHands(known?.used ? known.felt : null);
  showText(byId("turn"), whoseTurn(answer));
  enable(byId("finish"), coup.length);
}

/** @param {State} state */
export function renderCards(state) {
  const [{ seen, coup, into }, count] = [state.shoe, shoeOdds(state).answer?.cards_left];
  const cards = [seen.length > CARDS_LISTED && "…", ...seen.slice(-CARDS_LISTED).map(cardText)]
    .filter(Boolean)
    .join(" ");
  showText(
    byId("left"),
    count !== undefined &&
      sayCount(
        "odds-cards-left",
        "{count} card left in the shoe.",
        "{count} cards left in the shoe.",
        { count },
      ),
  );
  showText(byId("out"), cards && say("cards-out", "Removed: {cards}", { cards }));
  for (const each of TARGETS) byId(`into-${each}`).ariaPressed = String(each === into);
  byId("coup").hidden = into !== "coup" && !coup.length;
  renderCoup(state);
}

onKey(
  createCardKeys(
    byId("keys"),
    (card) => dispatch({ type: "card", card }),
    () => dispatch({ type: "take-back" }),
  ),
);
for (const into of TARGETS)
  byId(`into-${into}`).addEventListener("click", () => dispatch({ type: "into", into }));
for (const type of /** @type {const} */ (["finish", "refill"]))
  byId(type).addEventListener("click", () => dispatch({ type }));
