/** The lab page. Its address holds the whole run, seed included. */
import { apiLines, UNREACHABLE } from "../lib/api.js";
import { byId, figures, h, inputById, put } from "../lib/dom.js";
import { cents, money, percent, signed } from "../lib/format.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { bandsChart, spreadChart } from "./charts.js";

/** @import {Experiment, SimulationJson} from "#server" */

/** @type {Record<string, string>} */
const SYSTEMS = {
  flat: say("system-flat", "Flat"),
  martingale: say("system-martingale", "Martingale"),
  paroli: say("system-paroli", "Paroli"),
  fibonacci: say("system-fibonacci", "Fibonacci"),
  dalembert: say("system-dalembert", "d'Alembert"),
  labouchere: say("system-labouchere", "Labouchère"),
  "1-3-2-6": "1-3-2-6",
  "oscars-grind": say("system-oscars-grind", "Oscar's Grind"),
};
const DRAGON =
  "rules=ez&bet=dragon-7&system=flat&count=0,0,0,-1,-1,-1,-1,2,2,0&trigger=4&bankroll=3000&coups=4000&sessions=5000&seed=1";

const form = /** @type {HTMLFormElement} */ (byId("form"));
let linked = new URLSearchParams(location.search);
/** @type {AbortController | undefined} */
let running;

/** @param {URLSearchParams} query @param {string} seed @returns {Experiment} */
function experimentOf(query, seed) {
  const text = (/** @type {string} */ name) => query.get(name) ?? undefined;
  const number = (/** @type {string} */ name) => (query.has(name) ? Number(text(name)) : undefined);
  const side = text("side");
  return {
    seed,
    rules: text("rules"),
    bet: text("bet"),
    systems: query.getAll("system").map((name) => (side ? `${name}:${side}` : name)),
    count: text("count"),
    trigger: text("trigger"),
    sessions: number("sessions"),
    coups: number("coups"),
    bankroll: text("bankroll"),
    unit: text("unit"),
    minimum: text("minimum"),
    maximum: text("maximum"),
    stop_loss: text("stop_loss"),
    goal: text("goal"),
  };
}

/** @param {string} seed */
async function run(seed) {
  const query = new URLSearchParams(
    [...new FormData(form)]
      .map(([name, value]) => [name, String(value).trim()])
      .filter(([, value]) => value),
  );
  query.set("seed", seed);
  history.replaceState(null, "", `?${query}`);
  const body = experimentOf(query, seed);
  running?.abort();
  const mine = new AbortController();
  running = mine;
  byId("cancel").hidden = byId("progress").hidden = false;
  byId("progress").removeAttribute("value");
  put(byId("results"));
  put(
    byId("status"),
    say("run-starting", "Starting… The very first run takes longer, while the dealer is compiled."),
  );
  let ending = say("run-stopped", "The run stopped before it finished.");
  let dealing = false;
  try {
    for await (const { progress, error, result } of apiLines("/api/lab", {
      body,
      signal: mine.signal,
    })) {
      if (progress) byId("progress").setAttribute("value", String(progress));
      // Said once, since the status is read aloud.
      if (progress && !dealing) put(byId("status"), say("run-dealing", "Dealing…"));
      dealing ||= Boolean(progress);
      if (error) ending = error;
      if (result) ending = show(result, Boolean(body.count));
    }
  } catch (error) {
    ending = mine.signal.aborted
      ? say("run-cancelled", "Cancelled.")
      : error instanceof TypeError
        ? UNREACHABLE
        : /** @type {Error} */ (error).message;
  }
  if (running !== mine) return;
  put(byId("status"), ending);
  if (matchMedia("(max-width: 860px)").matches) byId("outcome").scrollIntoView();
  byId("cancel").hidden = byId("progress").hidden = true;
}

/** @param {SimulationJson} result @param {boolean} counting @returns {string} What it all means. */
function show(result, counting) {
  const systems = Object.entries(result.systems);
  put(
    byId("results"),
    ...systems.map(([name, each]) =>
      h(
        "section",
        { class: "panel" },
        h("h2", {}, SYSTEMS[name.split(":")[0]]),
        h("p", {}, each.verdict),
        figures([
          [say("share-ruined", "Ruined"), percent(each.ruined, 1)],
          [say("share-ahead", "Ended ahead"), percent(each.ahead, 1)],
          [say("mean-result", "Mean result"), signed(cents(each.mean_result))],
          [say("median-result", "Median result"), signed(cents(each.results[50]))],
          [say("median-coups", "Median coups lasted"), each.coups_lasted[50]],
          [say("median-drawdown", "Median drawdown"), money(cents(each.drawdowns[50]))],
        ]),
        h("div", { class: "columns" }, bandsChart(each), spreadChart(each)),
        each.at_limit + each.short > 0 &&
          h(
            "small",
            {},
            sayCount(
              "bets-held",
              "Of {count} bet, {at_limit} were held to the table's limit and {short} to the balance.",
              "Of {count} bets, {at_limit} were held to the table's limit and {short} to the balance.",
              { count: each.bets, at_limit: each.at_limit, short: each.short },
            ),
          ),
      ),
    ),
  );
  const exact = Object.values(result.bets)[0].exact_edge;
  const edge = exact === null ? say("edge-unknown", "not known exactly") : percent(exact);
  const moral = counting
    ? say(
        "count-moral",
        "A count chooses when to bet, so it can change the edge, but the swings stay large.",
      )
    : say(
        "system-moral",
        "A system changes how the results are spread, never the house edge, which is {edge} on {bet}. What a system lost differs from that only by luck, by the side it took, and by the table's rounding, which costs small stakes most.",
        {
          edge,
          bet: byId("bet").querySelector(":checked")?.textContent ?? "",
        },
      );
  const count = systems[0][1].sessions;
  return paragraph(
    sayCount("sessions-each", "{count} session each.", "{count} sessions each.", { count }),
    moral,
    say("link-repeats-run", "This page's link repeats the run."),
  );
}

put(
  byId("systems"),
  ...Object.entries(SYSTEMS).map(([value, label]) => {
    const checked = (
      linked.has("seed") ? linked.getAll("system") : ["flat", "martingale"]
    ).includes(value);
    return h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name: "system", value, checked }),
      label,
    );
  }),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  byId("outcome").focus({ preventScroll: true });
  run(String(Math.floor(Math.random() * 1e9)));
});
byId("cancel").addEventListener("click", () => running?.abort());
byId("dragon").addEventListener("click", () => location.assign(`/lab?${DRAGON}`));
offerRuleSets((rules) => {
  const chosen = inputById("bet").value || "banker";
  put(
    byId("bet"),
    ...rules.bets.map(({ name, label }) =>
      h("option", { value: name, selected: name === chosen }, label),
    ),
  );
  for (const [name, value] of linked) {
    const control = form.elements.namedItem(name);
    if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement)
      control.value = value;
  }
  byId("counting").toggleAttribute(
    "open",
    linked.has("count") || byId("counting").hasAttribute("open"),
  );
  const seed = linked.get("seed");
  linked = new URLSearchParams();
  if (seed) run(seed);
});
