/** The game's own words, for the sentences that name them. */
import { say } from "./sentences.js";

/** @import {NumberedCoupJson} from "#server" */
/** @typedef {NumberedCoupJson["winner"]} Winner */

export const WINNERS = {
  player: say("player", "Player"),
  banker: say("banker", "Banker"),
  tie: say("tie", "Tie"),
};

export const INITIALS = {
  // Translators: this and the next two are one character each, on a bead of the Bead Plate.
  player: say("player-initial", "P"),
  banker: say("banker-initial", "B"),
  tie: say("tie-initial", "T"),
};

/** Whose colour each is, on the Bead Plate and the Big Road. */
export const WINNER_OF = /** @type {const} */ ({ red: "banker", blue: "player", green: "tie" });

export const ROAD_TITLES = {
  bead_plate: say("bead-plate", "Bead Plate"),
  big_road: say("big-road", "Big Road"),
  big_eye_boy: say("big-eye-boy", "Big Eye Boy"),
  small_road: say("small-road", "Small Road"),
  cockroach_pig: say("cockroach-pig", "Cockroach Pig"),
};

export const STYLES = {
  // Translators: a kind of table, where the dealer turns the cards.
  mini: say("style-mini", "Mini"),
  // Translators: a kind of table, where players squeeze the cards. Not the Big bet.
  big: say("style-big", "Big"),
};

/** The place of a shoe from a table with no name, so that totals can leave it out. It is stored. */
export const PLAY_MONEY_TABLE = "Play-money table";
