/** What your taps ask of the server. */
import { forServer, money } from "../lib/format.js";
import { speak, toast } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { DOUBLE_TAP_MS } from "../lib/taps.js";
import { order } from "./connection.js";
import { mayNow } from "./selectors.js";
import { play } from "./sound.js";
import { choose, current, dispatch } from "./store.js";

/** @import {Cents} from "./stakes.js" */

/** @param {Cents} stakes */
export async function placeChips(stakes, undoing = false) {
  if (!mayNow(current(), "bets")) return;
  dispatch({ type: "chips", stakes, undoing });
  play("chip");
  const bets = Object.entries(stakes).map(([name, stake]) => [name, forServer(stake)]);
  const refused = await order({ type: "bets", bets: Object.fromEntries(bets) }).then(
    () => speakStakes(stakes),
    (error) => error,
  );
  dispatch({ type: "chips-answered", stakes, refused: Boolean(refused) });
  if (refused) toast(refused);
}

/** @param {Cents} stakes */
function speakStakes(stakes) {
  const placed = current().setup?.rules.bets.filter((bet) => Object.hasOwn(stakes, bet.name)) ?? [];
  const said = placed.map((bet) =>
    say("stake-placed", "{stake} on {bet}.", { stake: money(stakes[bet.name]), bet: bet.label }),
  );
  speak(paragraph(...said) || say("nothing-staked", "No bets."));
}

/**
 * Do what a button says, once for a double tap: by the second tap it may mean something else.
 * @param {() => unknown} act @param {number} rest Not needed where dealing will follow anyway.
 */
export async function once(act, rest = DOUBLE_TAP_MS) {
  if (current().busy) return;
  choose({ busy: true });
  const rested = rest && new Promise((resolve) => setTimeout(resolve, rest));
  try {
    await act();
  } catch (error) {
    toast(error);
  }
  await rested;
  choose({ busy: false });
}
