/** The odds page. */
import { inputById } from "../lib/dom.js";
import { ignoreSecondTaps } from "../lib/taps.js";
import { askWhatIsLacking } from "./asking.js";
import { render } from "./render.js";
import { openLink } from "./sharing.js";
import { dispatch, subscribe } from "./store.js";

const [rules, decks, compare] = ["rules", "decks", "compare"].map(inputById);
rules.addEventListener("change", () => dispatch({ type: "rules", rules: rules.value }));
decks.addEventListener("change", () => dispatch({ type: "decks", decks: Number(decks.value) }));
compare.addEventListener("change", () => dispatch({ type: "compare", compare: compare.checked }));
ignoreSecondTaps();
subscribe((state) => {
  render(state);
  askWhatIsLacking(state);
});
openLink();
