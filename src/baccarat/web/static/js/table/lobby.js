/** Opening a table, and taking a seat at one. */
import { api } from "../lib/api.js";
import { createCatalogue } from "../lib/catalogue.js";
import { byId, h, inputById, onChange, put } from "../lib/dom.js";
import { cents, money, percent, readAmount } from "../lib/format.js";
import { keep, recall } from "../lib/kept.js";
import { trouble } from "../lib/notices.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";
import { order } from "./connection.js";
import { dropDraft, keepDraft, restoreDraft, tickedInDraft } from "./draft.js";
import { enter } from "./entering.js";
import { isFull } from "./selectors.js";
import { choose, current } from "./store.js";
import { kindOf, tableLinks } from "./tables.js";

/** @import {NewTable, OfferedRulesJson} from "#server" */
/** @import {State} from "./state.js" */

const lobby = /** @type {HTMLDialogElement} */ (byId("lobby"));
const form = /** @type {HTMLFormElement} */ (byId("lobby-form"));
const more = /** @type {HTMLDetailsElement} */ (byId("lobby-more"));
const INTRO = say(
  "lobby-intro",
  "Each round, or coup, deals two hands, called Player and Banker. Bet on which ends nearer to 9.",
);
const PLAY_MONEY = say("lobby-play-money", "It is all play money, and no account is needed.");

/** The choices that the table was opened with, should its seat be refused and asked for again. */
let openedWith = "";
let submitting = false;
/** Fetched when it is first unfolded. @type {ReturnType<typeof createCatalogue> | undefined} */
let catalogue;

/** @param {string} [error] Why the table that was asked for is not shown. */
export async function welcome(error) {
  try {
    choose({ lobby: { ruleSets: (await api("/api/rules", {})).rule_sets, error } });
  } catch (failure) {
    trouble(/** @type {Error} */ (failure).message);
    setTimeout(() => welcome(error), 3000);
  }
}

const showFrame = onChange(
  (/** @type {boolean} */ open, /** @type {OfferedRulesJson[] | undefined} */ ruleSets) => {
    lobby.close();
    if (!open) return;
    byId("lobby-choices").hidden = byId("lobby-friends").hidden = more.hidden = !ruleSets;
    byId("lobby-cancel").hidden = Boolean(ruleSets);
    inputById("lobby-name").value = recall("name", "");
    put(byId("lobby-rules"), ...(ruleSets ?? []).map(rulesChoice));
    put(
      byId("lobby-tables"),
      ...(ruleSets ? tableLinks(say("your-tables", "Your tables"), "") : []),
    );
    restoreDraft(form);
    more.open ||= tickedInDraft("add").length > 0;
    followRules();
    // With no table behind it, the welcome is the page itself, and Escape cannot close it.
    if (ruleSets) lobby.show();
    else lobby.showModal();
  },
);

/** @param {State} state */
export function renderLobby(state) {
  const { setup, lobby: shown } = state;
  const hosting = !setup || shown?.ruleSets;
  put(byId("lobby-title"), hosting ? say("welcome", "Welcome") : setup.name || kindOf(setup));
  put(byId("lobby-intro"), hosting ? paragraph(INTRO, PLAY_MONEY) : introduce(state));
  put(byId("lobby-error"), shown?.error);
  byId("lobby-who").hidden = byId("lobby-sit").hidden = !hosting && isFull(state);
  showFrame(Boolean(shown), shown?.ruleSets);
}

/** @param {State} state */
function introduce(state) {
  const { setup, table, kept } = state;
  if (!setup || !table) return "";
  const names = series(table.seats.map((seat) => seat.name));
  const amount = money(cents(kept?.balance ?? setup.buy_in));
  return paragraph(
    !kept && INTRO,
    // Translators: the rules and the kind of table, as in "Standard · Mini".
    setup.name && say("table-kind", "The game is {kind}.", { kind: kindOf(setup) }),
    names && say("at-the-table", "At the table: {names}.", { names }),
    kept
      ? say("balance-waiting", "Your seat went to a newcomer, but your {amount} is waiting.", {
          amount,
        })
      : !isFull(state) &&
          say("you-start-with", "You start with {amount} in play money.", { amount }),
    isFull(state) &&
      say("wait-for-a-seat", "Every seat is taken. You can sit as soon as one is free."),
  );
}

/** @param {OfferedRulesJson} rules @param {number} place */
function rulesChoice(rules, place) {
  const banker = rules.bets.find((bet) => bet.name === "banker");
  const wanted = new URLSearchParams(location.search).get("rules");
  const checked = place === 0 || rules.id === wanted;
  const about = h("small", {}, ...aboutRules(rules, banker?.house_edge));
  if (banker?.house_edge === null)
    api("/api/bet", { body: { rules: rules.id, bet: banker.name }, slow: true }).then(
      ({ house_edge }) => put(about, ...aboutRules(rules, house_edge)),
      () => {}, // the choice is no worse without it
    );
  return h(
    "label",
    {},
    h("input", { type: "radio", name: "rules", value: rules.id, checked }),
    h("strong", {}, rules.name),
    about,
  );
}

/** A line each. @param {OfferedRulesJson} rules @param {number | null} [edge] Banker's. */
function aboutRules({ bets }, edge) {
  const [pays, ...exceptions] = bets.find((bet) => bet.name === "banker")?.terms ?? [];
  const lines = [
    pays
      ? say("banker-pays", "Banker pays {pays}", { pays })
      : sayCount("bets-offered", "{count} bet", "{count} bets", { count: bets.length }),
    ...exceptions,
    typeof edge === "number" &&
      say("edge-on-banker", "House edge on Banker: {edge}", { edge: percent(edge) }),
  ];
  return lines.map((line) => line && h("span", {}, line, " "));
}

function followRules() {
  const chosen = new FormData(form).get("rules");
  const rules = current().lobby?.ruleSets?.find(({ id }) => id === chosen);
  for (const limit of /** @type {const} */ (["minimum", "maximum"]))
    inputById(`lobby-${limit}`).placeholder = rules ? money(cents(rules[limit])) : "";
  catalogue?.offerBeside(rules?.bets.map((bet) => bet.name) ?? []);
}

async function showCatalogue() {
  if (!more.open || catalogue) return;
  put(byId("lobby-catalogue"), say("catalogue-to-come", "Fetching the side bets…"));
  try {
    const offered = await api("/api/catalogue", {});
    catalogue ??= createCatalogue(offered);
    put(byId("lobby-catalogue"), catalogue.element);
    restoreDraft(catalogue.element);
    followRules();
  } catch (error) {
    put(byId("lobby-catalogue"), /** @type {Error} */ (error).message);
  }
}

/** @returns {NewTable} */
function choices() {
  const chosen = new FormData(form);
  const typed = (/** @type {string} */ name) => String(chosen.get(name)).trim() || undefined;
  // What is no amount goes as it was typed, and the server says what is wrong with it.
  const amount = (/** @type {string} */ name) => readAmount(typed(name) ?? "") || typed(name);
  return {
    rules: typed("rules"),
    style: /** @type {NewTable["style"]} */ (typed("style")),
    markers: inputById("lobby-markers").checked,
    name: typed("table"),
    minimum: amount("minimum"),
    maximum: amount("maximum"),
    buy_in: amount("buy_in"),
    add: catalogue?.chosen() ?? tickedInDraft("add"),
  };
}

async function takeSeat() {
  const [name, body] = [inputById("lobby-name").value, choices()];
  if (current().lobby?.ruleSets && JSON.stringify(body) !== openedWith) {
    enter((await api("/api/tables", { body })).token, welcome);
    openedWith = JSON.stringify(body);
  }
  await order({ type: "sit", name });
  keep("name", name);
  dropDraft();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (submitting) return;
  submitting = true;
  try {
    await takeSeat();
    choose({ lobby: null });
  } catch (error) {
    choose({ lobby: { ...current().lobby, error: /** @type {Error} */ (error).message } });
    byId("lobby-error").scrollIntoView({ block: "center" });
  }
  submitting = false;
});
form.addEventListener("keydown", (event) => {
  // This Enter confirms what an input method has composed. Safari tells of that only by the code.
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
});
form.addEventListener("change", (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  if (name === "style") inputById("lobby-markers").checked = value === "big";
  followRules();
  keepDraft(form);
});
more.addEventListener("toggle", showCatalogue);
lobby.addEventListener("close", () => lobby.open || choose({ lobby: null }));
byId("lobby-cancel").addEventListener("click", () => lobby.close());
