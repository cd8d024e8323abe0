/** Choosing side bets from the catalogue. Like any form, its boxes hold what is chosen. */
import { h, put } from "./dom.js";
import { say, sayCount } from "./sentences.js";

/** @import {CatalogueBetJson, CatalogueJson} from "#server" */

/** @param {CatalogueBetJson} bet */
function betRow({ name, label, lines }) {
  const box = h("input", { type: "checkbox", name: "add", value: name });
  const terms = lines.map(({ pays, when }) =>
    h("small", {}, say("pay-line", "{when}: {pays}", { when, pays: h("b", {}, pays) })),
  );
  const about = h("span", {}, h("strong", {}, label), ...terms);
  return { name, box, element: h("label", { class: "check" }, box, about) };
}

/** @param {CatalogueJson} catalogue */
export function createCatalogue({ bets, most_bets: most }) {
  const rows = bets.map(betRow);
  const tally = h("p", { role: "status" });
  const list = h("div", { onchange: count }, ...rows.map((row) => row.element));
  /** @type {string[]} */
  let present = [];

  function chosen() {
    return rows.filter((row) => row.box.checked && !row.element.hidden).map((row) => row.name);
  }

  function count() {
    const added = chosen().length;
    const over = present.length + added - most;
    for (const { box } of rows) box.disabled = over >= 0 && !box.checked;
    tally.classList.toggle("error", over > 0);
    put(tally, describe(added, over, most));
  }

  /** @param {string[]} names The bets that the rules already have. */
  function offerBeside(names) {
    present = names;
    for (const { name, element } of rows) element.hidden = names.includes(name);
    count();
  }

  return { element: h("div", { class: "bet-catalogue" }, tally, list), chosen, offerBeside };
}

/** @param {number} count @param {number} over @param {number} most */
function describe(count, over, most) {
  if (over > 0)
    return say("catalogue-over", "A table can have up to {most} bets. Remove {over} of them.", {
      most,
      over,
    });
  if (over === 0)
    return say("catalogue-full", "That makes {most} bets, the most that a table can have.", {
      most,
    });
  return sayCount("catalogue-chosen", "{count} side bet added.", "{count} side bets added.", {
    count,
  });
}
