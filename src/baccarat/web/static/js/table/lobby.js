/** Choosing a table, and taking a seat at one. */
import { api } from "../lib/api.js";
import { byId, h, inputById, put } from "../lib/dom.js";
import { cents, money, percent } from "../lib/format.js";
import { keep, recall } from "../lib/kept.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";
import { STYLES } from "../lib/terms.js";
import { order } from "./connection.js";
import { view } from "./view.js";

/** @import {NewTable, OfferedRulesJson} from "#server" */

const lobby = /** @type {HTMLDialogElement} */ (byId("lobby"));
const form = /** @type {HTMLFormElement} */ (byId("lobby-form"));

/** @param {boolean} choosing @param {(name: string) => Promise<void>} proceed */
function open(choosing, proceed) {
  byId("lobby-choices").hidden = !choosing;
  inputById("lobby-name").value = recall("name", "");
  let busy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      keep("name", inputById("lobby-name").value);
      await proceed(inputById("lobby-name").value);
      put(byId("lobby-error"));
      lobby.close();
    } catch (error) {
      put(byId("lobby-error"), /** @type {Error} */ (error).message);
    }
    busy = false;
  };
  if (!lobby.open) lobby.showModal();
}

/** @param {OfferedRulesJson} rules @param {number} place */
function rulesChoice(rules, place) {
  const banker = rules.bets.find((bet) => bet.name === "banker");
  const wanted = new URLSearchParams(location.search).get("rules");
  return h(
    "label",
    {},
    h("input", {
      type: "radio",
      name: "rules",
      value: rules.id,
      checked: place === 0 || rules.id === wanted,
    }),
    h("strong", {}, rules.name),
    h(
      "small",
      {},
      banker
        ? say("banker-pays", "Banker pays {pays}. Edge {edge}.", {
            pays: banker.pays,
            edge: percent(banker.house_edge),
          })
        : sayCount("bets-offered", "{count} bet", "{count} bets", { count: rules.bets.length }),
    ),
  );
}

/** @param {(token: string) => void} enter @param {string} [notice] */
export async function chooseTable(enter, notice) {
  put(byId("lobby-rules"), ...(await api("/api/rules", {})).rule_sets.map(rulesChoice));
  put(byId("lobby-title"), say("welcome", "Welcome"));
  put(
    byId("lobby-intro"),
    say(
      "lobby-intro",
      "Bet on which hand ends nearer 9. It is all play money, and no account is needed.",
    ),
  );
  put(byId("lobby-error"), notice);
  byId("lobby-cancel").hidden = true;
  let opened = false;
  open(true, async (name) => {
    if (!opened) {
      const chosen = new FormData(form);
      const { token } = await api("/api/tables", {
        body: {
          rules: String(chosen.get("rules")),
          style: /** @type {NewTable["style"]} */ (chosen.get("style")),
          markers: inputById("lobby-markers").checked,
        },
      });
      enter(token);
      opened = true;
    }
    await order({ type: "sit", name });
  });
}

export async function askToSit() {
  if (!view.token) return location.assign("/?new");
  if (!view.setup || !view.state) return;
  const { rules, style, buy_in } = view.setup;
  const names = series(view.state.seats.map((seat) => seat.name));
  put(
    byId("lobby-title"),
    say("table-title", "{rules} · {style} table", { rules: rules.name, style: STYLES[style] }),
  );
  put(
    byId("lobby-intro"),
    paragraph(
      names && say("at-the-table", "At the table: {names}.", { names }),
      say("you-start-with", "You start with {amount} in play money.", {
        amount: money(cents(buy_in)),
      }),
    ),
  );
  byId("lobby-cancel").hidden = false;
  open(false, (name) => order({ type: "sit", name }));
}

/** Offer a seat to somebody who has followed a link, unless they are already asking for one. */
export function greet() {
  if (!view.you && !lobby.open) askToSit();
}

byId("lobby-cancel").addEventListener("click", () => lobby.close());
form.addEventListener("change", (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  if (name === "style") inputById("lobby-markers").checked = value === "big";
});
