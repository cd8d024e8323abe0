/** The list of coups, and changing an earlier one. */
import { cardText } from "../lib/cards.js";
import { button, byId, closeDialog, field, h, openDialog, put, select } from "../lib/dom.js";
import { cents, counted, readAmount, signed, sum, title } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { marked } from "./marked.js";
import { cursorAt, moveCursor } from "./pad.js";
import { change, shoe } from "./shelf.js";

/** @param {number} at */
function winnerAt(at) {
  const letter = marked()?.roads.results[at];
  return shoe().coups[at].winner ?? { B: "banker", P: "player" }[letter ?? ""] ?? "tie";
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
      const [winner, faulty] = [coup.winner ?? winnerAt(at), checks?.[at].faults.length];
      const label = `Coup ${at + 1}: ${title(winner)}${faulty ? ", which has a fault" : ""}`;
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
          h("span", { class: "unseen" }, label),
          h(
            "span",
            { "aria-hidden": "true" },
            title(winner)[0],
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
    nets.length
      ? `My result: ${total} on ${counted(nets.length - unknown, "bet")}. `
      : checks.length > 0 && "Choose a coup to change it.",
    unknown > 0 && `For ${unknown} more, choose the coup and type the result.`,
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
  const offered = [["", "No bet"], ...(marked()?.bets ?? []).map((bet) => [bet.name, bet.label])];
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
      return toast("Write a stake like 10, and a result like -10 or 9.50.");
    closeDialog();
    change({ coups: shoe().coups.with(at, { ...coup, bets }) });
  }
  const noted = [
    coup.player_pair && "Player pair",
    coup.banker_pair && "Banker pair",
    coup.natural && "Natural",
  ];
  openDialog(
    `Coup ${at + 1}: ${title(winnerAt(at))}`,
    h(
      "p",
      {},
      coup.player &&
        `Player ${coup.player.map(cardText).join(" ")}, Banker ${coup.banker?.map(cardText).join(" ")}. `,
      noted.filter(Boolean).join(", "),
    ),
    ...(check?.faults ?? []).map((fault) => h("p", { class: "error" }, fault)),
    h(
      "div",
      { class: "buttons" },
      act("Correct", () => moveCursor({ at, replacing: true })),
      act("Insert before", () => moveCursor({ at, replacing: false })),
      act("Remove", () => {
        change({ coups: shoe().coups.toSpliced(at, 1) });
        moveCursor(null);
      }),
    ),
    h("h3", {}, "My bets"),
    ...rows.map((row) =>
      h(
        "div",
        { class: "field-row" },
        field("Bet", row.bet),
        field("Stake", row.stake),
        field("Result", row.net),
      ),
    ),
    button("Save bets", saveBets),
  );
}
