/** Drawing the whole page from its state. */
import { createBoard } from "../lib/board.js";
import { byId, onChange } from "../lib/dom.js";
import { tableAddress } from "../lib/host.js";
import { trouble } from "../lib/notices.js";
import { say } from "../lib/sentences.js";
import { renderDealer } from "./dealer.js";
import { renderDialog } from "./dialogs.js";
import { renderLobby } from "./lobby.js";
import { beat } from "./playback.js";
import { renderRail } from "./rail.js";
import { renderSeats } from "./seats.js";
import { holding, inHand, onShow, sideBetsPlace } from "./selectors.js";
import { renderSpots } from "./spots.js";
import { renderSqueeze } from "./squeeze.js";
import { renderStage } from "./stage.js";
import { renderShoeEnd } from "./standings.js";
import { current } from "./store.js";
import { rememberTable } from "./tables.js";

/** @import {State} from "./state.js" */

const HASH_CHANGED = say(
  "hash-changed",
  "The server has changed this shoe's hash, so the cards may have been changed too. Do not trust this shoe.",
);

const room = byId("room");
const showRoads = onChange(createBoard(byId("board")));
const showAddress = onChange((/** @type {string} */ token) => {
  if (token) history.replaceState(history.state, "", tableAddress(token));
});
const remember = onChange((/** @type {string} */ _) => rememberTable(current()));

/** @param {State} state */
export function render(state) {
  const { setup, table, you, lobby } = state;
  trouble(state.hashChanged ? HASH_CHANGED : (state.lost ?? table?.paused ?? null));
  renderDialog(state); // first, since one that closes takes the focus back
  room.hidden = !setup || Boolean(lobby?.ruleSets);
  if (setup && table && !room.hidden) {
    room.style.setProperty("--beat", `${beat(state)}ms`);
    room.classList.toggle("edges", state.settings.edges);
    room.classList.toggle("company-present", table.seats.length > Number(Boolean(you)));
    room.classList.toggle("squeezing", Boolean(inHand(state)));
    room.classList.toggle("holding", holding(state));
    room.classList.toggle("shoe-ended", Boolean(state.ended));
    room.dataset.sideBets = sideBetsPlace(state);
    renderSpots(state, setup);
    renderSeats(state, setup, table);
    renderRail(state, setup);
    renderDealer(state, table);
    renderStage(state, setup, table);
    renderSqueeze(state);
    renderShoeEnd(state);
    showRoads(onShow(state).roads);
    showAddress(state.token);
    remember(
      JSON.stringify([state.token, table.seats.map(({ name, balance }) => [name, balance])]),
    );
  }
  renderLobby(state);
}
