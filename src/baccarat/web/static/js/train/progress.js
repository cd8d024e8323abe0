/** Accuracy and speed, cell by cell. */
import { byId, dataTable, h, put } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { say } from "../lib/sentences.js";
import { drawTableau } from "../lib/tableau.js";
import { skillName } from "./skills.js";

/** @import {BetJson, TableauJson} from "#server" */
/** @import {Progress} from "../lib/quiz/store.js" */

/** @param {number[]} record */
function figures([asked, wrong, seconds]) {
  const each = (seconds / asked).toFixed(1);
  return [percent(1 - wrong / asked, 0), say("seconds-each", "{seconds}s", { seconds: each })];
}

/** @param {Progress} progress @param {TableauJson} tableau @param {BetJson[]} bets */
export function renderProgress(progress, tableau, bets) {
  put(
    byId("tableau"),
    ...drawTableau(tableau, (cell, element) => {
      put(element, !progress[cell] && "·").className = ""; // the answers would be a cheat sheet
      if (!progress[cell]) return;
      element.classList.add("draws");
      element.append(...figures(progress[cell]).map((text) => h("small", {}, text)));
      element.classList.toggle("weak", progress[cell][3] > 0);
    }),
  );
  const rows = Object.keys(progress)
    .filter((cell) => !/^(banker|player):/.test(cell))
    .sort()
    .map((cell) => [skillName(cell, bets), progress[cell][0], ...figures(progress[cell])]);
  const headings = [
    say("skill", "Skill"),
    say("times-asked", "Asked"),
    // Translators: a column heading: how many answers were correct.
    say("share-right", "Right"),
    say("time-taken", "Average time"),
  ];
  put(
    byId("others"),
    rows.length > 0 && dataTable(say("other-skills", "Other skills"), headings, rows),
  );
}
