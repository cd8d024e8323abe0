/** The odds page. */
import { api } from "../lib/api.js";
import { createCardKeys } from "../lib/cardkeys.js";
import { cardText } from "../lib/cards.js";
import { byId, dataTable, enable, enabled, figures, h, inputById, onKey, put } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { percent } from "../lib/format.js";
import { tableAddress } from "../lib/host.js";
import { keep, recall } from "../lib/kept.js";
import { toast, trouble } from "../lib/notices.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { faultInForm, fillForm, sideBet, typedBet } from "./designer.js";

/** @import {BetOddsJson, OddsJson, Pricing} from "#server" */
/** @import {Refusal} from "../lib/api.js" */

/** @typedef {{rules: string, decks: string, seen: string[], compare: boolean, fullShoe: OddsJson["bets"]}} KeptShoe */

const [SHOE, DESIGN] = ["now.odds.1", "now.design.1"];
const [WINS, HOUSE_EDGE] = [say("chance-of-winning", "Wins"), say("house-edge", "House edge")];

/** @type {string[]} */
let seen = [];
/** The last cards and decks that could be priced. */
let sound = { seen, decks: "" };
/** @type {OddsJson["bets"]} */
let fullShoe = {};
let ruleFile = { name: "", text: "" };
const asked = { edges: 0, design: 0 };

/** @returns {Pick<Pricing, "rules" | "decks">} */
const shoe = () => ({ rules: inputById("rules").value, decks: Number(inputById("decks").value) });
const edge = (/** @type {BetOddsJson | undefined} */ bet) =>
  !bet
    ? "–"
    : bet.house_edge === null
      ? say("edge-needs-suits", "needs suits")
      : percent(bet.house_edge, 3);

async function showEdges() {
  const [mine, cards] = [++asked.edges, seen];
  try {
    const compare = inputById("compare").checked;
    const odds = await api("/api/odds", { body: { ...shoe(), seen, compare } });
    if (!cards.length) fullShoe = odds.bets;
    if (mine !== asked.edges) return;
    trouble(null);
    put(byId("toast"));
    sound = { seen, decks: inputById("decks").value };
    keep(SHOE, { ...sound, rules: shoe().rules, compare, fullShoe });
    const all = [odds, ...odds.others];
    /** @type {OddsJson["bets"]} */
    const bets = Object.assign({}, ...all.map((each) => each.bets));
    const moved = (/** @type {string} */ name) => {
      const [now, full] = [bets[name].house_edge, fullShoe[name]?.house_edge];
      if (now === null || full == null || now === full) return "";
      return `${now > full ? "▲" : "▼"} ${percent(Math.abs(now - full), 3)}`;
    };
    const rows = Object.entries(bets).map(([name, bet]) =>
      all.length > 1
        ? [bet.label, ...all.map((each) => edge(each.bets[name]))]
        : [bet.label, bet.win === null ? "" : percent(bet.win), edge(bet), moved(name)],
    );
    const headings =
      all.length > 1
        ? all.map((each) => each.rules)
        : [WINS, HOUSE_EDGE, say("edge-change", "Change")];
    put(
      byId("edges"),
      dataTable(say("house-edges", "House edges"), [say("bet", "Bet"), ...headings], rows),
    );
    const out = [...(seen.length > 24 ? ["…"] : []), ...seen.slice(-24).map(cardText)].join(" ");
    put(
      byId("seen"),
      paragraph(
        sayCount("odds-cards-left", "{count} card left.", "{count} cards left.", {
          count: odds.cards_left,
        }),
        out && say("cards-out", "Out: {cards}", { cards: out }),
      ),
    );
    put(
      byId("cheapest"),
      odds.cheapest &&
        say("cheapest-bet", "{bet} is the cheapest bet. An edge below zero would favour you.", {
          bet: odds.bets[odds.cheapest].label,
        }),
    );
    showDesign();
  } catch (error) {
    if (mine !== asked.edges) return;
    seen = sound.seen;
    inputById("decks").value = sound.decks || inputById("decks").value;
    toast(error);
  }
}

async function showDesign() {
  const mine = ++asked.design;
  const odds = await api("/api/odds", { body: { ...shoe(), seen, side_bet: sideBet() } }).catch(
    (/** @type {Refusal} */ error) => error,
  );
  if (mine !== asked.design) return;
  const failed = odds instanceof Error;
  put(byId("design-error"), failed && faultInForm(odds));
  for (const id of ["download", "open-table"]) enable(byId(id), !failed);
  if (failed || !odds.side_bet) return put(byId("priced"));
  const bet = odds.bets[odds.side_bet];
  ruleFile = { name: `${odds.side_bet}.toml`, text: odds.rule_file };
  if (bet.win === null) return put(byId("priced"), h("p", {}, bet.reason));
  const rows = bet.lines.map((line) => [
    h("span", {}, line.when, line.warning && h("div", { class: "error" }, line.warning)),
    line.pays,
    percent(line.chance, 4),
    line.returns.toFixed(5),
  ]);
  const headings = [
    say("line-when", "When"),
    say("line-payout", "Pays"),
    say("line-chance", "Chance"),
    say("line-return", "Return"),
  ];
  const exact = h("code", {}, bet.house_edge_exact);
  return put(
    byId("priced"),
    figures([
      [HOUSE_EDGE, edge(bet)],
      [WINS, percent(bet.win)],
      [say("standard-deviation", "Std deviation"), bet.standard_deviation?.toFixed(2)],
    ]),
    dataTable(say("pay-table", "Pay table"), headings, rows),
    h("p", { class: "soft" }, say("edge-exactly", "Exactly {exact}.", { exact })),
  );
}

/** @param {string[]} cards */
function setSeen(cards) {
  seen = cards;
  return showEdges();
}

async function changeShoe() {
  fullShoe = seen.length
    ? ((await api("/api/odds", { body: shoe() }).catch(() => null))?.bets ?? {})
    : {};
  await showEdges();
}

put(byId("decks"), ...Array.from({ length: 12 }, (_, n) => h("option", {}, n + 1)));
fillForm(recall(DESIGN, undefined));
onKey(
  createCardKeys(
    byId("keys"),
    (card) => setSeen([...seen, card]),
    () => setSeen(seen.slice(0, -1)),
  ),
);
byId("refill").addEventListener("click", () => setSeen([]));
byId("compare").addEventListener("change", showEdges);
byId("decks").addEventListener("change", changeShoe);
byId("design").addEventListener("input", () => {
  keep(DESIGN, typedBet());
  showDesign();
});
byId("download").addEventListener(
  "click",
  () => enabled(byId("download")) && download(new Blob([ruleFile.text]), ruleFile.name),
);
byId("open-table").addEventListener("click", async () => {
  const opened =
    enabled(byId("open-table")) &&
    (await api("/api/tables", { body: { ...shoe(), side_bet: sideBet() } }).catch(toast));
  if (opened) location.assign(tableAddress(opened.token));
});
let left = recall(SHOE, /** @type {KeptShoe | null} */ (null));
offerRuleSets((rules) => {
  const kept = left?.rules === rules.id ? left : null;
  left = null;
  inputById("decks").value = kept?.decks ?? String(rules.decks);
  if (!kept) return changeShoe();
  ({ seen, fullShoe } = kept);
  inputById("compare").checked = kept.compare;
  return showEdges();
});
