/** Showing what has happened, one event after another, at the dealer's pace. */
import { createBoard, noRoads, ROADS } from "../lib/board.js";
import { cardName } from "../lib/cards.js";
import { byId, put } from "../lib/dom.js";
import { cents, forServer } from "../lib/format.js";
import { SIDES } from "../lib/hands.js";
import { speak } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { showSummary } from "./history.js";
import { settings } from "./settings.js";
import { play } from "./sound.js";
import { setScene, showBurn, showCutCard, showHands } from "./stage.js";
import { view } from "./view.js";

/** @import {FeltJson, NewestMarksJson, SettledEventJson, UpdateJson} from "#server" */
/** @import {Cell} from "../lib/marks.js" */

export const showRoads = createBoard(byId("board"));

/** How long a beat lasts. */
export function beat() {
  return settings.fast ? 170 : 650;
}

/** @param {string | null} text */
function announce(text) {
  if (!text) return;
  byId("news").append(`${text} `);
  speak(text);
}

/** A sentence for each card that has been turned up. @param {FeltJson | null} before @param {FeltJson} felt */
function turnedUp(before, felt) {
  return SIDES.flatMap((side) =>
    felt[side].cards.flatMap(({ card }, n) =>
      card && card !== before?.[side].cards[n]?.card
        ? say("card-turned", "{side}: {card}.", { side: WINNERS[side], card: cardName(card) })
        : [],
    ),
  );
}

/** @param {FeltJson} felt */
function moveCards(felt) {
  const fresh = !view.felt || view.felt.winner !== null;
  const before = fresh ? null : view.felt;
  if (fresh) {
    showHands(null);
    put(byId("news"));
    view.settled = [];
  }
  setScene("hands");
  showHands(felt, true);
  view.felt = felt;
  view.dealing = true;
  const words = paragraph(
    ...turnedUp(before, felt),
    ...felt.steps.slice(before?.steps.length ?? 0),
  );
  if (words) speak(words);
  play("card");
  const drew = before && SIDES.some((side) => felt[side].cards.length > before[side].cards.length);
  return fresh ? 2 : drew ? 1.8 : felt.winner ? 0.5 : 1;
}

/** @param {NewestMarksJson} marks Each road's length and last cell. */
function markRoads(marks) {
  for (const name of ROADS) {
    /** @type {Cell[]} */
    const road = view.roads[name];
    if (marks.lengths[name]) road[marks.lengths[name] - 1] = marks[name][0];
  }
  view.roads.results += marks.results;
  view.roads.ask = marks.ask;
  showRoads(view.roads);
}

/** @param {SettledEventJson} settled */
function pay(settled) {
  view.settled.push(settled);
  if (settled.seat !== view.you?.seat) return;
  const coup = view.history.length;
  view.results[coup] = forServer(cents(view.results[coup] ?? "0") + cents(settled.net));
  if (settled.result === "win") play("win");
  // A badge on the spot says the rest.
  if (cents(settled.commission)) announce(settled.text);
  else if (settled.text) speak(settled.text);
}

/**
 * Show one event.
 * @param {UpdateJson["events"][number]} event @returns {number} How many beats to leave it on show.
 */
export function showEvent(event) {
  const mine = "seat" in event && event.seat === view.you?.seat;
  switch (event.type) {
    case "shoe-opened":
      Object.assign(view, { felt: null, history: [], roads: noRoads(), results: {}, settled: [] });
      showRoads(view.roads);
      showHands(null);
      showBurn(event.burn_card, event.burned);
      put(byId("news"));
      announce(event.text);
      return 3;
    case "felt":
      return moveCards(event.felt);
    case "coup":
      view.history.push(event.coup);
      view.dealing = false;
      markRoads(event.marks);
      break;
    case "settled":
      pay(event);
      break;
    case "cut-card":
      showCutCard(true);
      announce(event.text);
      break;
    case "shoe-closed":
      announce(event.text);
      break;
    case "markers":
      if (mine) announce(event.text);
      break;
    case "left":
      if (mine) showSummary(event.summary);
  }
  return 0;
}
