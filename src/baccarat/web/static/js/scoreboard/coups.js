/** The list of coups, and changing an earlier one. */
import { winnersOn } from "../lib/board.js";
import { cardText } from "../lib/cards.js";
import { button, byId, closeDialog, field, h, openDialog, put, select } from "../lib/dom.js";
import { cents, readAmount, signed, sum } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";
import { INITIALS, WINNERS } from "../lib/terms.js";
import { marked } from "./marked.js";
import { cursorAt, moveCursor } from "./pad.js";
import { change, shoe } from "./shelf.js";

/** @import {Winner} from "../lib/terms.js" */

/** @param {number} at */
function winnerAt(at) {
  const roads = marked()?.roads;
  return shoe().coups[at].winner ?? (roads && winnersOn(roads)[at]) ?? "tie";
}

/** @param {number} at @param {Winner} winner */
function coupTitle(at, winner, faulty = false) {
  const values = { coup: at + 1, winner: WINNERS[winner] };
  return faulty
    ? say("coup-title-faulty", "Coup {coup}: {winner}, which has a fault", values)
    : say("coup-title", "Coup {coup}: {winner}", values);
}

export function renderCoups() {
  const [list, checks] = [byId("coups"), marked()?.coups];
  const [before, focused] = [
    list.children.length,
    [...list.querySelectorAll("button")].findIndex((each) => each.matches(":focus")),
  ];
  put(
    list,
    ...shoe().coups.map((coup, at) => {
      const [winner, faulty] = [coup.winner ?? winnerAt(at), Boolean(checks?.[at].faults.length)];
      const attributes = {
        type: "button",
        class: `${winner} ${at === cursorAt() ? "chosen" : ""}`,
        onclick: () => showCoup(at),
      };
      return h(
        "li",
        {},
        h(
          "button",
          attributes,
          h("span", { class: "unseen" }, coupTitle(at, winner, faulty)),
          h(
            "span",
            { "aria-hidden": "true" },
            INITIALS[winner],
            faulty ? "!" : "",
            h("small", {}, at + 1),
          ),
        ),
      );
    }),
  );
  list.querySelectorAll("button")[focused]?.focus();
  if (list.children.length > before) list.scrollLeft = list.scrollWidth;
  if (!checks) return;
  const nets = checks.flatMap((each) => each.nets);
  const unknown = nets.filter((net) => net === null).length;
  const total = signed(sum(nets.map((net) => cents(net ?? "0"))));
  put(
    byId("my-result"),
    paragraph(
      nets.length
        ? sayCount(
            "my-result",
            "My result: {total} on {count} bet.",
            "My result: {total} on {count} bets.",
            { total, count: nets.length - unknown },
          )
        : checks.length > 0 && say("choose-a-coup", "Choose a coup to change it."),
      unknown > 0 &&
        say("results-unknown", "For {unknown} more, choose the coup and type the result.", {
          unknown,
        }),
    ),
  );
}

/** @param {number} at */
function showCoup(at) {
  const [coup, check] = [shoe().coups[at], marked()?.coups[at]];
  const act = (/** @type {string} */ label, /** @type {() => void} */ action) =>
    button(label, () => {
      closeDialog();
      action();
    });
  const offered = [
    ["", say("no-bet", "No bet")],
    ...(marked()?.bets ?? []).map((bet) => [bet.name, bet.label]),
  ];
  const rows = [...(coup.bets ?? []), { bet: "", stake: "" }].map((bet, n) => ({
    bet: select(
      offered.some(([name]) => name === bet.bet) ? offered : [...offered, [bet.bet, bet.bet]],
      bet.bet,
    ),
    stake: h("input", { inputmode: "decimal", value: bet.stake }),
    net: h("input", { value: "net" in bet ? bet.net : "", placeholder: check?.nets[n] ?? "" }),
  }));
  function saveBets() {
    const bets = rows
      .filter((row) => row.bet.value)
      .map((row) => ({
        bet: row.bet.value,
        stake: readAmount(row.stake.value),
        net: row.net.value.trim() ? readAmount(row.net.value, true) : undefined,
      }));
    if (bets.some((bet) => !bet.stake || bet.net === ""))
      return toast(say("bad-noted-bet", "Write a stake like 10, and a result like -10 or 9.50."));
    closeDialog();
    change({ coups: shoe().coups.with(at, { ...coup, bets }) });
  }
  const noted = [
    coup.player_pair && say("noted-player-pair", "Player pair"),
    coup.banker_pair && say("noted-banker-pair", "Banker pair"),
    coup.natural && say("natural", "Natural"),
  ];
  const [player, banker] = [coup.player, coup.banker].map((hand = []) =>
    hand.map(cardText).join(" "),
  );
  const cards =
    player && say("both-hands", "Player {player}, Banker {banker}.", { player, banker });
  openDialog(
    coupTitle(at, winnerAt(at)),
    h("p", {}, paragraph(cards, series(noted))),
    ...(check?.faults ?? []).map((fault) => h("p", { class: "error" }, fault)),
    h(
      "div",
      { class: "buttons" },
      act(say("correct-coup", "Correct"), () => moveCursor({ at, replacing: true })),
      act(say("insert-before", "Insert before"), () => moveCursor({ at, replacing: false })),
      act(say("remove-coup", "Remove"), () => {
        change({ coups: shoe().coups.toSpliced(at, 1) });
        moveCursor(null);
      }),
    ),
    h("h3", {}, say("my-bets", "My bets")),
    ...rows.map((row) =>
      h(
        "div",
        { class: "field-row" },
        field(say("bet", "Bet"), row.bet),
        field(say("stake-field", "Stake"), row.stake),
        field(say("net-result", "Result"), row.net),
      ),
    ),
    button(say("save-bets", "Save bets"), saveBets),
  );
}
