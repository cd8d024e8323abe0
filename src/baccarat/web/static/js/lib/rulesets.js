/** The choice of rule set, which the pages share. */
import { api } from "./api.js";
import { h, inputById, put } from "./dom.js";
import { keep, recall } from "./kept.js";
import { trouble } from "./notices.js";

/** @import {OfferedRulesJson} from "#server" */

/**
 * Fill the page's `#rules`, and call back now and at each change, until that succeeds.
 * @param {(rules: OfferedRulesJson, signal: AbortSignal, all: OfferedRulesJson[]) => unknown} chosen
 *   The signal is aborted when other rules are chosen, whose answers may well come first.
 */
export async function offerRuleSets(chosen) {
  const menu = inputById("rules");
  /** @type {OfferedRulesJson[]} */
  let offered = [];
  let latest = new AbortController();
  async function apply() {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    try {
      if (!offered.length) {
        offered = (await api("/api/rules", {})).rule_sets;
        const wanted = new URLSearchParams(location.search).get("rules") ?? recall("rules", "");
        put(
          menu,
          ...offered.map(({ id, name }) =>
            h("option", { value: id, selected: id === wanted }, name),
          ),
        );
      }
      keep("rules", menu.value);
      await chosen(offered.find(({ id }) => id === menu.value) ?? offered[0], signal, offered);
      trouble(null);
    } catch (error) {
      if (signal.aborted) return;
      trouble(/** @type {Error} */ (error).message);
      setTimeout(() => signal.aborted || apply(), 2000);
    }
  }
  menu.addEventListener("change", () => {
    followInAddress(menu.value);
    apply();
  });
  await apply();
}

/**
 * Or a reload would go back to the rules of the link that opened the page. A link that says more,
 * such as a run of the lab, is left whole.
 * @param {string} rules
 */
export function followInAddress(rules) {
  const named = [...new URLSearchParams(location.search).keys()];
  if (named.length === 1 && named[0] === "rules")
    history.replaceState(history.state, "", `?${new URLSearchParams({ rules })}${location.hash}`);
}
