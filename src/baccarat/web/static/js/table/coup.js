/** The last coup, explained. */
import { h } from "../lib/dom.js";
import { commissionOn } from "./dealer.js";
import { betAndStake } from "./seats.js";
import { onShow } from "./selectors.js";
import { resultOf } from "./spots.js";

/** @import {SetupJson} from "#server" */
/** @import {State} from "./state.js" */

/** Each draw's reason, and each of your bets. @param {State} state @param {SetupJson} setup */
export function coupDialog(state, setup) {
  const { felt, paid } = onShow(state);
  const bets = paid.map((each) =>
    h(
      "li",
      {},
      h("div", {}, betAndStake(setup, each)),
      h("b", { class: "figure" }, resultOf(each)),
    ),
  );
  return [
    h("ol", { class: "consequences" }, ...(felt?.steps ?? []).map((step) => h("li", {}, step))),
    bets.length > 0 && h("ul", { class: "rows" }, ...bets),
    h("p", { class: "soft" }, commissionOn(state)),
  ];
}
