/** The choice of rule set, which the pages share. */
import { api } from "./api.js";
import { h, inputById, put } from "./dom.js";
import { keep, recall } from "./kept.js";
import { trouble } from "./notices.js";

/** @import {OfferedRulesJson} from "#server" */

/**
 * Fill the page's `#rules`, and call back now and at each change, until that succeeds.
 * @param {(rules: OfferedRulesJson) => unknown} chosen
 */
export async function offerRuleSets(chosen) {
  const menu = inputById("rules");
  /** @type {OfferedRulesJson[]} */
  let offered = [];
  async function apply() {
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
      await chosen(offered.find(({ id }) => id === menu.value) ?? offered[0]);
      trouble(null);
    } catch (error) {
      trouble(/** @type {Error} */ (error).message);
      setTimeout(apply, 2000);
    }
  }
  menu.addEventListener("change", apply);
  await apply();
}
