/** Drawing the whole page from its state. */
import { byId, onChange, put } from "../lib/dom.js";
import { showText } from "../lib/redraw.js";
import { say } from "../lib/sentences.js";
import { renderControls } from "./controls.js";
import { drawDerived } from "./derived.js";
import { drawSummary, drawSystems } from "./results.js";
import { current } from "./store.js";
import { renderWatch } from "./watching.js";

/** @import {State} from "./state.js" */

const COMPILING = say(
  "lab-compiling",
  "The simulator is getting ready. This happens once and takes up to a minute. Any run will start when it is ready.",
);
const DOING = {
  run: say("run-dealing", "Dealing…"),
  count: say("run-counting", "Working out the odds of every coup…"),
  replay: say("run-replaying", "Replaying…"),
};

/** Setting a menu closes it in some browsers, so progress alone does not. */
const FOR_CONTROLS = /** @type {const} */ (["form", "menu", "reading"]);

const renderOutcome = onChange((/** @type {State["outcome"]} */ outcome) => {
  put(byId("summary"), ...(outcome ? drawSummary(current(), outcome) : []));
  put(byId("results"), ...(outcome ? drawSystems(outcome) : []));
});
const renderDerived = onChange((/** @type {State["derived"]} */ derived) => {
  byId("derived").hidden = !derived;
  put(byId("derived"), ...(derived ? drawDerived(current(), derived) : []));
});

/** @param {State} state @param {State} before */
export function render(state, before) {
  if (state === before || FOR_CONTROLS.some((key) => state[key] !== before[key]))
    renderControls(state);
  const { count } = state.form.fields;
  if (count && (state === before || count !== before.form.fields.count))
    byId("counting").toggleAttribute("open", true);
  renderStatus(state);
  renderWatch(state);
  renderDerived(state.derived);
  renderOutcome(state.outcome);
  byId("invitation").hidden = Boolean(state.outcome || state.derived || state.watch);
  const arrived = {
    watching: state.watch && state.watch.watched !== before.watch?.watched,
    derived: state.derived && state.derived !== before.derived,
    summary: state.outcome && state.outcome !== before.outcome,
  };
  for (const [id, now] of Object.entries(arrived)) if (now) bringIntoView(byId(id));
}

/** @param {State} state */
function renderStatus({ asked, task, progress, compiling, held, news }) {
  const busy = asked ?? task;
  const begun = task && !asked && progress > 0;
  const doing =
    begun || asked?.kind === "replay" ? busy && DOING[busy.kind] : say("run-starting", "Starting…");
  const waiting = (compiling || (task && held)) && asked?.kind !== "replay" && COMPILING;
  showText(byId("status"), news?.text || waiting || (busy && doing));
  byId("status").classList.toggle("error", Boolean(news?.fault));
  byId("under-way").hidden = !busy;
  if (begun) byId("progress").setAttribute("value", String(progress));
  else byId("progress").removeAttribute("value");
}

/** But not from under someone who has gone on typing. @param {HTMLElement} part */
function bringIntoView(part) {
  if (document.activeElement?.matches("#form input:not([type=checkbox])")) return;
  part.focus({ preventScroll: true });
  part.scrollIntoView();
}
