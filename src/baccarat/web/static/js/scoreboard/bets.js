/** The keeper's own bets: those that stand, those on one coup, and those whose result is open. */
import { button, closeDialog, field, h, openDialog, select } from "../lib/dom.js";
import { cents, money, readAmount, signed } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { coupTitle } from "./naming.js";
import { betLabel, betsOffered, myBets, winnerAt } from "./selectors.js";
import { current, dispatch } from "./store.js";

/** @import {RecordedBetJson} from "#server" */
/** @import {State} from "./state.js" */

const PUSH = say("settled-as-push", "Push");

/** With the chosen one, even if these rules lack it. @param {State} state @param {string} chosen */
export function betChoices(state, chosen) {
  const choices = [
    ["", say("no-bet", "No bet")],
    ...betsOffered(state).map((bet) => [bet.name, bet.label]),
  ];
  return choices.some(([name]) => name === chosen) ? choices : [...choices, [chosen, chosen]];
}

/** @param {RecordedBetJson} noted @param {string | null | undefined} workedOut @param {boolean} withResult */
function betRow(noted, workedOut, withResult) {
  const bet = select(betChoices(current(), noted.bet), noted.bet);
  const stake = h("input", { inputmode: "decimal", value: noted.stake });
  const net = h("input", { value: noted.net, placeholder: workedOut });
  // The old result belongs to the old bet and stake, and comes back with them.
  const followStake = () => {
    const unchanged =
      bet.value === noted.bet && readAmount(stake.value) === readAmount(noted.stake);
    if (!net.dataset.typed) net.value = (unchanged && noted.net) || "";
    net.placeholder = (unchanged && workedOut) || "";
  };
  for (const control of [bet, stake]) control.addEventListener("input", followStake);
  net.addEventListener("input", () => {
    net.dataset.typed = "yes";
  });
  const element = h(
    "div",
    { class: "bet-row" },
    field(say("bet", "Bet"), bet),
    field(say("stake-field", "Stake"), stake),
    withResult && field(say("bet-won-or-lost", "Won or lost"), net),
  );
  /** An amount that cannot be read is empty. @returns {RecordedBetJson} */
  const read = () => ({
    bet: bet.value,
    stake: readAmount(stake.value),
    ...(net.value.trim() && { net: readAmount(net.value, true) }),
  });
  return { element, read };
}

/**
 * @param {RecordedBetJson[]} bets @param {(bets: RecordedBetJson[]) => void} save
 * @param {(string | null)[]} [nets] As worked out. Without them, no result is asked for.
 */
export function betsForm(bets, save, nets) {
  /** @type {ReturnType<typeof betRow>[]} */
  const rows = [];
  const list = h("div");
  const add = (noted = { bet: "", stake: "" }) => {
    const row = betRow(noted, nets?.[rows.length], Boolean(nets));
    rows.push(row);
    list.append(row.element);
  };
  for (const noted of [...bets, undefined]) add(noted);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const noted = rows.map((row) => row.read()).filter(({ bet }) => bet);
    if (noted.some(({ stake, net }) => !stake || net === ""))
      return toast(
        say(
          "bad-noted-bet",
          "Write each amount in figures: a stake like 10, a win like 9.50, a loss like -10.",
        ),
      );
    closeDialog();
    save(noted);
  };
  const buttons = h(
    "div",
    { class: "buttons" },
    h("button", { class: "primary" }, say("save-bets", "Save bets")),
    button(say("another-bet", "Add another bet"), () => add()),
  );
  return h("form", { onsubmit }, list, buttons);
}

export function showStandingBets() {
  const standing = current().pad.bets;
  const about = say(
    "standing-bets-about",
    "These bets are recorded on every coup that you enter, until you change them.",
  );
  openDialog(
    say("my-bets", "My bets"),
    h("p", { class: "soft" }, about),
    betsForm(standing, (bets) =>
      dispatch({ type: "standing-bets", bets: bets.length ? bets : [{ ...standing[0], bet: "" }] }),
    ),
  );
}

/** The rows stay put as they are answered, so that a second tap cannot answer the next. */
export function showOpenBets() {
  const state = current();
  const coups = [...state.shoe.coups];
  const open = myBets(state).filter(({ nets }) => nets.length > 1);
  /** @type {(() => unknown)[]} */
  const asUsual = [];
  const rows = open.reverse().map(({ at, place, bet, stake, nets, missing }) => {
    const choose = (/** @type {string} */ net) => {
      const bets = (coups[at].bets ?? []).with(place, { bet, stake, net });
      dispatch({ type: "bets", at, was: coups[at], bets });
      if (current().shoe.coups[at]?.bets !== bets) return;
      coups[at] = current().shoe.coups[at];
      for (const [n, key] of keys.entries())
        key.setAttribute("aria-pressed", String(nets[n] === net));
      if (open.length === 1) closeDialog();
    };
    const keys = nets.map((net) =>
      button(cents(net) ? signed(cents(net)) : PUSH, () => choose(net), {
        "aria-pressed": "false",
      }),
    );
    const usual = nets[bet in WINNERS ? nets.length - 1 : 0];
    // A side bet that cannot have lost stays open.
    if (bet in WINNERS || cents(usual) < 0)
      asUsual.push(() => coups[at].bets?.[place].net ?? choose(usual));
    const values = {
      coup: coupTitle(at, winnerAt(state, at)),
      stake: money(cents(stake)),
      bet: betLabel(state, bet),
    };
    const legend = h("legend", {}, say("open-bet", "{coup}. You had {stake} on {bet}.", values));
    return h(
      "fieldset",
      { class: "open-bet" },
      legend,
      missing && h("p", { class: "soft" }, missing),
      ...keys,
    );
  });
  const about = say(
    "open-bets-about",
    "What these bets paid depends on cards that were not entered. Under EZ, for example, a Banker win with a three-card 7 is a push. Choose what each one won or lost.",
  );
  const rest = button(
    say("settle-the-rest", "For the rest: main bets won in full, side bets lost"),
    () => {
      for (const settle of asUsual) settle();
      closeDialog();
    },
  );
  openDialog(
    say("open-bets", "Bets to settle"),
    h("p", { class: "soft" }, about),
    open.length > 1 && asUsual.length > 0 && h("p", {}, rest),
    ...rows,
  );
}
