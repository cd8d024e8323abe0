/** Each seat's box: its name, balance, bets and commission marker. */
import { byId, dataTable, h, openDialog, put } from "../lib/dom.js";
import { cents, money, signed, sum } from "../lib/format.js";
import { say, sayCount, series } from "../lib/sentences.js";
import { inCents } from "./stakes.js";
import { view } from "./view.js";

/** @import {SeatJson} from "#server" */

export function renderSeats() {
  if (!view.state || !view.setup) return;
  const { seats, spectators } = view.state;
  const free = view.setup.seats - seats.length;
  byId("seats").classList.toggle("crowded", seats.length > 7);
  const notes = [
    free > 0 && sayCount("seats-free", "{count} free", "{count} free", { count: free }),
    spectators > 0 &&
      sayCount("spectators", "{count} spectator", "{count} spectators", { count: spectators }),
  ];
  put(
    byId("seats"),
    ...seats.map(box),
    h("li", { class: "seat free" }, series(notes) || say("no-seat-free", "Full")),
  );
}

/** @param {SeatJson} seat */
function box(seat) {
  const mine = seat.number === view.you?.seat;
  const stakes = inCents(seat.bets);
  const paid = view.settled
    .filter((each) => each.seat === seat.number)
    .map((each) => cents(each.net));
  const doing =
    betsOf(seat) ||
    (paid.length
      ? say("last-coup-net", "Last coup {net}", { net: signed(sum(paid)) })
      : say("no-bet", "No bet"));
  const ready = seat.ready && !view.showing && !view.state?.turn;
  const marked = view.setup?.markers && view.setup.rules.commission;
  return h(
    "li",
    { class: `seat ${mine ? "mine" : ""} ${seat.away ? "away" : ""}`, title: doing },
    h(
      "bdi",
      {},
      ready && h("span", { role: "img", "aria-label": say("seat-ready", "Ready:") }, "✓ "),
      nameOn(seat, mine),
    ),
    h("span", { class: "seat-balance" }, money(cents(seat.balance) - sum(Object.values(stakes)))),
    h("span", { class: "seat-bets" }, doing),
    marked &&
      h(
        "span",
        { class: "marker" },
        say("seat-owes", "Owes {amount}", { amount: money(cents(seat.owed)) }),
      ),
  );
}

/** @param {SeatJson} seat @param {boolean} mine */
function nameOn({ name, away }, mine) {
  if (mine && away) return say("seat-yours-away", "{name} (you) (away)", { name });
  if (mine) return say("seat-yours", "{name} (you)", { name });
  return away ? say("seat-away", "{name} (away)", { name }) : name;
}

/** @param {SeatJson} seat */
function betsOf(seat) {
  const placed = view.setup?.rules.bets.filter((bet) => Object.hasOwn(seat.bets, bet.name)) ?? [];
  return series(
    placed.map((bet) =>
      say("seat-bet", "{bet} {stake}", {
        bet: bet.label,
        stake: money(cents(seat.bets[bet.name])),
      }),
    ),
  );
}

/** A box is too small for a long list of bets. */
export function showSeats() {
  const rows = (view.state?.seats ?? []).map((seat) => [
    h("bdi", {}, seat.name),
    betsOf(seat),
    money(cents(seat.balance)),
    money(cents(seat.owed)),
  ]);
  const headings = [
    say("player-name", "Name"),
    say("bets", "Bets"),
    say("balance-with-bets", "Balance with bets"),
    say("owes", "Owes"),
  ];
  openDialog(
    say("seats", "Seats"),
    dataTable(say("everyone-seated", "Everyone at the table"), headings, rows, 2),
  );
}
