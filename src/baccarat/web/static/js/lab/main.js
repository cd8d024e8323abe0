/** The lab page: what each control does. */
import { byId, inputById } from "../lib/dom.js";
import { offerLink } from "../lib/link.js";
import { say } from "../lib/sentences.js";
import { firstTapOnly, ignoreSecondTaps } from "../lib/taps.js";
import * as ask from "./asking.js";
import { addPattern } from "./controls.js";
import { queryOf } from "./form.js";
import { render } from "./render.js";
import { current, dispatch, restoreCount, seedInAddress, subscribe } from "./store.js";

const COUP_MS = 700;
const DRAGON = {
  ...{ rules: "ez", bet: "dragon-7", count: "0,0,0,-1,-1,-1,-1,2,2,0", trigger: "4" },
  ...{ bankroll: "3000", length: "coups", coups: "4000", sessions: "5000" },
  ...{ unit: "", minimum: "", maximum: "", stop_loss: "", goal: "" },
};

function share() {
  const holds = say(
    "lab-link-holds",
    "The link holds your system and the rest of this form. It works only for people who can reach this server.",
  );
  offerLink(say("lab-link", "A link to this system"), holds, `?${queryOf(current().form)}`);
}

/** @param {number} coups */
function step(coups) {
  dispatch({ type: "show", shown: (current().watch?.shown ?? 0) + coups });
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "add-pattern": addPattern,
  "save-file": ask.saveFile,
  "load-file": () => byId("file").click(),
  link: share,
  "find-count": () => ask.findCount(),
  dragon() {
    dispatch({ type: "count", fields: DRAGON });
    ask.run("1");
  },
  watch: () => ask.watch(current().form),
  replay: ask.replay,
  cancel: () => dispatch({ type: "cancelled" }),
  "watch-close": () => dispatch({ type: "watch", watch: null }),
};
for (const [id, act] of Object.entries(BUTTONS))
  byId(id).addEventListener("click", firstTapOnly(act));

byId("form").addEventListener("input", ({ target }) => {
  const { name, value, type, checked } = /** @type {HTMLInputElement} */ (target);
  if (name === "system") dispatch({ type: "system", name: value, ticked: checked });
  else if (type === "checkbox")
    dispatch({ type: "fields", fields: { [name]: checked ? "1" : "" } });
  else if (name) dispatch({ type: "fields", fields: { [name]: value } });
});
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("run").focus({ preventScroll: true }); // which also puts a phone's keyboard away
  if (current().menu.length) ask.run();
});
byId("risk").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // a run has no use for this field
  byId("find-count").focus();
  ask.findCount();
});
const chooser = inputById("file");
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await ask.loadFile(chooser.files[0]);
  chooser.value = ""; // so that the same file can be chosen again
});

const slider = inputById("watch-coup");
slider.addEventListener("input", () => dispatch({ type: "show", shown: Number(slider.value) }));
byId("watch-back").addEventListener("click", () => step(-1));
byId("watch-next").addEventListener("click", () => step(1));
byId("watch-play").addEventListener("click", () =>
  dispatch({ type: "play", playing: !current().watch?.playing }),
);
setInterval(() => dispatch({ type: "tick" }), COUP_MS);

ignoreSecondTaps();
subscribe((state, before) => {
  render(state, before);
  ask.dropStaleTasks(state);
  ask.readOwnSystem(state);
});
ask.waitForCompiling();
ask.askWhatIsOffered().then(async () => {
  const toFindAgain = restoreCount();
  if (toFindAgain) await ask.findCount(toFindAgain);
  const [seed, { asked, task }] = [seedInAddress(), current()];
  if (seed && !asked && !task) ask.run(seed);
});
