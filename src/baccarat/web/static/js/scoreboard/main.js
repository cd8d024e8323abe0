/** The score card page. */
import { byId, onKey, openDialog } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { ignoreSecondTaps } from "../lib/taps.js";
import { askWhatIsLacking } from "./asking.js";
import { showDetails, showShoes } from "./details.js";
import { showExport, showImport } from "./files.js";
import { padKey } from "./pad.js";
import { oddsInDialog, render } from "./render.js";
import { watchScreen } from "./screen.js";
import { subscribe } from "./store.js";
import { showTotals } from "./totals.js";

for (const [name, open] of Object.entries({
  shoes: showShoes,
  details: showDetails,
  totals: showTotals,
  odds: () => openDialog(say("odds-title", "Odds"), oddsInDialog),
  import: showImport,
  export: showExport,
})) {
  byId(`open-${name}`).addEventListener("click", () => open());
}
onKey(padKey);
ignoreSecondTaps();
watchScreen();
subscribe((state) => {
  render(state);
  askWhatIsLacking();
});
