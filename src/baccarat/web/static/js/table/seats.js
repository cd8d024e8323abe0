/** Each seat's box: its name, balance, bets and commission marker. */
import { byId, dataTable, h, openDialog, put } from "../lib/dom.js";
import { cents, counted, money, signed, sum } from "../lib/format.js";
import { inCents } from "./stakes.js";
import { view } from "./view.js";

/** @import {SeatJson} from "#server" */

export function renderSeats() {
  if (!view.state || !view.setup) return;
  const { seats, spectators } = view.state;
  const free = view.setup.seats - seats.length;
  byId("seats").classList.toggle("crowded", seats.length > 7);
  const notes = [
    free > 0 && `${free} free`,
    spectators > 0 && `${counted(spectators, "spectator")}`,
  ];
  put(
    byId("seats"),
    ...seats.map(box),
    h("li", { class: "seat free" }, notes.filter(Boolean).join(", ") || "Full"),
  );
}

/** @param {SeatJson} seat */
function box(seat) {
  const mine = seat.number === view.you?.seat;
  const stakes = inCents(seat.bets);
  const paid = view.settled
    .filter((each) => each.seat === seat.number)
    .map((each) => cents(each.net));
  const doing = betsOf(seat) || (paid.length ? `Last coup ${signed(sum(paid))}` : "No bet");
  const ready = seat.ready && !view.showing && !view.state?.turn;
  const marked = view.setup?.markers && view.setup.rules.commission;
  return h(
    "li",
    { class: `seat ${mine ? "mine" : ""} ${seat.away ? "away" : ""}`, title: doing },
    h(
      "bdi",
      {},
      ready && h("span", { role: "img", "aria-label": "Ready:" }, "✓ "),
      seat.name,
      mine && " (you)",
      seat.away && " (away)",
    ),
    h("span", { class: "seat-balance" }, money(cents(seat.balance) - sum(Object.values(stakes)))),
    h("span", { class: "seat-bets" }, doing),
    marked && h("span", { class: "marker" }, `Owes ${money(cents(seat.owed))}`),
  );
}

/** @param {SeatJson} seat */
function betsOf(seat) {
  const placed = view.setup?.rules.bets.filter((bet) => Object.hasOwn(seat.bets, bet.name)) ?? [];
  return placed.map((bet) => `${bet.label} ${money(cents(seat.bets[bet.name]))}`).join(", ");
}

/** A box is too small for a long list of bets. */
export function showSeats() {
  const rows = (view.state?.seats ?? []).map((seat) => [
    h("bdi", {}, seat.name),
    betsOf(seat),
    money(cents(seat.balance)),
    money(cents(seat.owed)),
  ]);
  openDialog(
    "Seats",
    dataTable("Everyone at the table", ["Name", "Bets", "Balance with bets", "Owes"], rows, 2),
  );
}
