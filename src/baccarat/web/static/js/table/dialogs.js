/** The menu, and what it opens. */
import { address, api } from "../lib/api.js";
import { button, closeDialog, dataTable, h, openDialog } from "../lib/dom.js";
import { cents, counted, money, percent } from "../lib/format.js";
import { recall } from "../lib/kept.js";
import { speak, toast } from "../lib/notices.js";
import { order } from "./connection.js";
import { showHistory } from "./history.js";
import { showSeats } from "./seats.js";
import { settingSwitch } from "./settings.js";
import { showShoes } from "./shoes.js";
import { view } from "./view.js";

/** @import {SetupJson} from "#server" */

async function showOdds() {
  const now = await api("/api/tables/{token}/odds", { path: { token: view.token } });
  const rules = /** @type {SetupJson} */ (view.setup).rules;
  const rows = rules.bets.map((bet) => {
    const own = bet.minimum !== rules.minimum || bet.maximum !== rules.maximum;
    const terms = [
      ...bet.lines.map((line) => `${line.when}: ${line.pays}`),
      ...(bet.pays.includes("less") ? [`Pays ${bet.pays}`] : []),
      ...(own ? [`Stakes ${money(cents(bet.minimum))} to ${money(cents(bet.maximum))}`] : []),
    ];
    const about = h(
      "div",
      {},
      h("strong", {}, bet.label),
      ...terms.map((text) => h("div", {}, h("small", {}, text))),
    );
    const edge = now.bets[bet.name].house_edge;
    return [about, percent(bet.house_edge), edge === null ? "–" : percent(edge)];
  });
  const list = (/** @type {string[]} */ texts) =>
    h("ul", { class: "plain" }, ...texts.map((text) => h("li", {}, text)));
  openDialog(
    "Pays and odds",
    h(
      "p",
      {},
      `The house edge is what a bet loses on average, as a share of its stake. “Now” is exact for the ${counted(now.cards_left, "card")} not yet seen.`,
    ),
    settingSwitch("edges"),
    dataTable("Bets", ["Bet", "Full shoe", "Now"], rows),
    h("h3", {}, "Drawing rules"),
    list(rules.tableau),
    h("h3", {}, "This table"),
    list(rules.house),
  );
}

async function showInvitation() {
  const path = { token: view.token };
  const { url, advice } = await api("/api/tables/{token}/invitation", { path });
  const link = h("input", { readonly: true, value: url ?? location.href });
  const copy = button("Copy the link", () => {
    link.select();
    // The clipboard API is missing over plain HTTP.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
    speak(copy.textContent);
  });
  openDialog(
    "Invite friends",
    url &&
      h("img", {
        class: "qr",
        src: address("/api/tables/{token}/invitation.svg", { path }),
        alt: "The link as a QR code",
      }),
    h("p", {}, advice),
    h(
      "label",
      { class: "field" },
      url ? "Link" : "Link, for another browser on this computer",
      link,
    ),
    copy,
  );
}

function showMenu() {
  const opener = (/** @type {string} */ label, /** @type {string} */ name) =>
    h("button", { type: "button", "data-opens": name }, label);
  const leave = async () => {
    closeDialog();
    await order({ type: "leave" }).then(
      () => view.you && toast("Your bets still play. You will leave after this coup."),
      toast,
    );
  };
  /** @type {{token: string, name: string}[]} */
  const others = recall("tables", []);
  const links = others
    .filter(({ token }) => token !== view.token)
    .map(({ token, name }) => h("li", {}, h("a", { class: "check", href: `/t/${token}` }, name)));
  openDialog(
    "Menu",
    h(
      "div",
      { class: "menu" },
      opener("History and result", "history"),
      opener("Pays and odds", "odds"),
      opener("Seats and bets", "seats"),
      opener("Check a shoe", "shoes"),
      button("New table", () => location.assign("/?new")),
      view.legal.includes("leave") && button("Leave the table", leave),
    ),
    settingSwitch("fast"),
    settingSwitch("sound"),
    settingSwitch("edges"),
    settingSwitch("keys"),
    h(
      "p",
      { class: "soft" },
      "P, B and T bet on Player, Banker and Tie. 1 to 5 choose a chip. D deals, U undoes, C clears, R repeats and X doubles. In a squeeze, S shows the cards.",
    ),
    links.length > 0 && h("h3", {}, "Your other tables"),
    h("ul", { class: "plain" }, ...links),
  );
}

/** @type {Record<string, () => unknown>} */
const DIALOGS = {
  history: showHistory,
  odds: showOdds,
  invite: showInvitation,
  menu: showMenu,
  shoes: showShoes,
  seats: showSeats,
};

export function wireDialogs() {
  document.addEventListener("click", (event) => {
    const name = /** @type {Element} */ (event.target)
      .closest("[data-opens]")
      ?.getAttribute("data-opens");
    if (name && view.setup) Promise.resolve().then(DIALOGS[name]).catch(toast);
  });
}
