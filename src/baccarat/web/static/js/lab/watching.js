/** One shoe, coup by coup, on the roads. */
import { createBoard } from "../lib/board.js";
import { byId, dataTable, enable, h, inputById, onChange } from "../lib/dom.js";
import { cents, money, signed } from "../lib/format.js";
import { redraw, showText } from "../lib/redraw.js";
import { noRoads, withMarks } from "../lib/roads.js";
import { paragraph, say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { betLabel } from "./choices.js";

/** @import {TraceRowJson, WatchedJson} from "#server" */
/** @import {Winner} from "../lib/terms.js" */
/** @import {State} from "./state.js" */

const showRoads = createBoard(byId("board"));

/** @param {TraceRowJson} row */
const winnerOf = (row) => WINNERS[/** @type {Winner} */ (row.winner)];

const drawPlay = onChange(
  /** @param {WatchedJson} watched @param {number} shown */
  (watched, shown) => {
    const coups = watched.coups.slice(0, shown);
    showRoads(coups.reduce((roads, { marks }) => withMarks(roads, marks), noRoads()));
  },
);

/** @param {State} state */
export function renderWatch(state) {
  const { watch } = state;
  byId("watching").hidden = !watch;
  if (!watch) return;
  const { title, form, watched, shown, playing } = watch;
  const label = (/** @type {string} */ bet) => betLabel(state, form, bet);
  const rows = watched.coups.slice(0, shown).map(({ row }) => row);
  const [latest, over] = [rows.at(-1), shown === watched.coups.length];
  showText(byId("watch-title"), title);
  const uncounted =
    form.fields.count.trim() && say("count-not-replayed", "The card count is not used here.");
  showText(byId("watch-words"), paragraph(watched.description, uncounted));
  drawPlay(watched, shown);
  byId("watch-said").setAttribute("aria-live", playing ? "off" : "polite");
  showText(
    byId("watch-said"),
    latest ? coupSentence(latest, label) : say("before-first-coup", "No coup has been dealt yet."),
  );
  Object.assign(inputById("watch-coup"), { max: watched.coups.length, value: shown });
  // Translators: "Play" as on a video player.
  const resume = over ? say("watch-again", "Play again") : say("watch-play", "Play");
  showText(byId("watch-play"), playing ? say("watch-pause", "Pause") : resume);
  enable(byId("watch-back"), shown > 0);
  enable(byId("watch-next"), !over);
  redraw(byId("watch-rows"), rows, () => [drawRows(rows, label)]);
}

/** @param {TraceRowJson} row @param {(bet: string) => string} label */
function coupSentence(row, label) {
  const [winner, balance] = [winnerOf(row), money(cents(row.balance))];
  const [stake, net] = [money(cents(row.stake)), signed(cents(row.net))];
  return paragraph(
    say("watched-coup", "Coup {coup}: {winner}.", { coup: row.coup, winner }),
    row.bet
      ? say("watched-bet", "The system bet {stake} on {bet}. Result: {net}.", {
          stake,
          bet: label(row.bet),
          net,
        })
      : say("watched-sat-out", "The system did not bet."),
    // Translators: it only adds a full stop.
    row.note && say("watched-note", "{note}.", { note: row.note }),
    say("watched-balance", "Balance: {balance}.", { balance }),
  );
}

/** They share a cell, so that the table fits a phone. @param {string} label @param {string} stake */
function drawBet(label, stake) {
  return h("div", { class: "staked" }, h("span", {}, label), h("span", {}, money(cents(stake))));
}

/** The newest first. @param {TraceRowJson[]} rows @param {(bet: string) => string} label */
function drawRows(rows, label) {
  const headings = [
    say("watched-number", "Coup"),
    say("watched-winner", "Winner"),
    say("bet", "Bet"),
    say("watched-net", "Result"),
    say("watched-left", "Balance"),
  ];
  const cells = rows
    .toReversed()
    .map((row) => [
      row.coup,
      winnerOf(row),
      row.bet ? drawBet(label(row.bet), row.stake) : row.note || "–",
      row.bet && signed(cents(row.net)),
      money(cents(row.balance)),
    ]);
  return dataTable(say("watched-coups", "The coups so far"), headings, cells, 3);
}
