/** The menu, and what it opens. */
import { address, api } from "../lib/api.js";
import { button, closeDialog, dataTable, h, openDialog } from "../lib/dom.js";
import { cents, money, percent } from "../lib/format.js";
import { recall } from "../lib/kept.js";
import { speak, toast } from "../lib/notices.js";
import { say, sayCount } from "../lib/sentences.js";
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
    const limits = { minimum: money(cents(bet.minimum)), maximum: money(cents(bet.maximum)) };
    const terms = [
      ...bet.lines.map((line) => say("pay-line", "{when}: {pays}", line)),
      ...(bet.commission ? [say("bet-pays", "Pays {pays}", { pays: bet.pays })] : []),
      ...(own ? [say("bet-stakes", "Stakes {minimum} to {maximum}", limits)] : []),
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
  const headings = [say("bet", "Bet"), say("edge-full-shoe", "Full shoe"), say("edge-now", "Now")];
  openDialog(
    say("pays-and-odds", "Pays and odds"),
    h(
      "p",
      {},
      sayCount(
        "edge-explained",
        "The house edge is what a bet loses on average, as a share of its stake. “Now” is exact for the {count} card not yet seen.",
        "The house edge is what a bet loses on average, as a share of its stake. “Now” is exact for the {count} cards not yet seen.",
        { count: now.cards_left },
      ),
    ),
    settingSwitch("edges"),
    dataTable(say("bets", "Bets"), headings, rows),
    h("h3", {}, say("drawing-rules", "Drawing rules")),
    list(rules.tableau),
    h("h3", {}, say("this-table", "This table")),
    list(rules.house),
  );
}

async function showInvitation() {
  const path = { token: view.token };
  const { url, advice } = await api("/api/tables/{token}/invitation", { path });
  const link = h("input", { readonly: true, value: url ?? location.href });
  const copy = button(say("copy-link", "Copy the link"), () => {
    link.select();
    // The clipboard API is missing over plain HTTP.
    const done = document.execCommand("copy")
      ? say("link-copied", "Copied")
      : say("link-selected", "Selected: now copy it");
    copy.textContent = done;
    speak(done);
  });
  openDialog(
    say("invite-friends", "Invite friends"),
    url &&
      h("img", {
        class: "qr",
        src: address("/api/tables/{token}/invitation.svg", { path }),
        alt: say("link-as-code", "The link as a QR code"),
      }),
    h("p", {}, advice),
    h(
      "label",
      { class: "field" },
      url ? say("link", "Link") : say("local-link", "Link, for another browser on this computer"),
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
      () =>
        view.you &&
        toast(say("leaving-after-coup", "Your bets still play. You will leave after this coup.")),
      toast,
    );
  };
  /** @type {{token: string, name: string}[]} */
  const others = recall("tables", []);
  const links = others
    .filter(({ token }) => token !== view.token)
    .map(({ token, name }) => h("li", {}, h("a", { class: "check", href: `/t/${token}` }, name)));
  openDialog(
    say("menu", "Menu"),
    h(
      "div",
      { class: "menu" },
      opener(say("history-and-result", "History and result"), "history"),
      opener(say("pays-and-odds", "Pays and odds"), "odds"),
      opener(say("seats-and-bets", "Seats and bets"), "seats"),
      opener(say("check-a-shoe", "Check a shoe"), "shoes"),
      button(say("new-table", "New table"), () => location.assign("/?new")),
      view.legal.includes("leave") && button(say("leave-table", "Leave the table"), leave),
    ),
    settingSwitch("fast"),
    settingSwitch("sound"),
    settingSwitch("edges"),
    settingSwitch("keys"),
    h(
      "p",
      { class: "soft" },
      say(
        "table-keys",
        "P, B and T bet on Player, Banker and Tie. 1 to 5 choose a chip. D deals, U undoes, C clears, R repeats and X doubles. In a squeeze, S shows the cards.",
      ),
    ),
    links.length > 0 && h("h3", {}, say("other-tables", "Your other tables")),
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
