/** The table page: takes the server's messages in order, and keeps the page in step. */
import { noRoads } from "../lib/board.js";
import { byId, onKey, put } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { speak, trouble } from "../lib/notices.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { STYLES } from "../lib/terms.js";
import { answered, connect } from "./connection.js";
import { wireDialogs } from "./dialogs.js";
import { chooseTable, greet } from "./lobby.js";
import { beat, showEvent, showRoads } from "./playback.js";
import { buildTray, renderRail } from "./rail.js";
import { renderSeats } from "./seats.js";
import { applySettings, settings } from "./settings.js";
import { keepHash } from "./shoes.js";
import { buildSpots, renderSpots } from "./spots.js";
import { renderSqueeze, watchBend } from "./squeeze.js";
import { buildSign, renderStage, setScene, showHands } from "./stage.js";
import { mySeat, view } from "./view.js";

/** @import {ServerMessage, TableJson, UpdateJson} from "#server" */

const TABLES_REMEMBERED = 6;
const HASH_CHANGED = say(
  "hash-changed",
  "The server has changed this shoe's hash. Do not trust it.",
);
const LOST = say("connection-lost", "The connection to the server is lost.");

/** @type {{message: ServerMessage, arrived: number}[]} */
const waiting = [];
let working = false;
let hashChanged = false;

function render() {
  renderStage();
  renderSpots();
  renderSeats();
  renderRail();
  renderSqueeze();
}

/** @param {ServerMessage} message */
function receive(message) {
  if (message.type === "bend") return watchBend(message);
  if (message.type === "table" || message.type === "update") {
    const { shoe, paused } = message.state;
    hashChanged ||= !keepHash(shoe);
    view.online = true;
    trouble(hashChanged ? HASH_CHANGED : paused);
  }
  waiting.push({ message, arrived: performance.now() });
  if (!working) catchUp();
}

async function catchUp() {
  working = true;
  try {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { message, arrived } = next;
      if (message.type === "reply") answered(message);
      if (message.type === "table") layTable(message);
      if (message.type === "update") await playOut(message);
      if (message.type === "table" || message.type === "update") adopt(message, arrived);
    }
  } finally {
    working = view.showing = false;
  }
}

/** @param {TableJson | UpdateJson} message @param {number} arrived */
function adopt({ state, you, legal }, arrived) {
  const deadline = state.clock && arrived + 1000 * state.clock.seconds;
  if (state.clock && !view.deadline && !state.turn && !mySeat()?.ready) {
    speak(
      sayCount(
        "deal-starts-in",
        "The deal starts in {count} second.",
        "The deal starts in {count} seconds.",
        { count: Math.round(state.clock.seconds) },
      ),
    );
  }
  Object.assign(view, { state, you, legal, deadline, showing: false });
  if (state.phase === "cutting") {
    view.settled = [];
    showRoads({ ...view.roads, ask: noRoads().ask }); // no coup can follow a closed shoe
  }
  render();
}

/** @param {UpdateJson} update */
async function playOut({ events, state }) {
  const pause = (/** @type {number} */ ms) => {
    // Nobody is watching a hidden tab, and a page that is a coup behind must hurry.
    const behind = waiting.some(
      ({ message }) => "state" in message && message.state.round > state.round,
    );
    view.showing = true;
    render();
    return document.hidden || behind ? null : new Promise((resolve) => setTimeout(resolve, ms));
  };
  // When one card of two is turned, the other stays in the holder's hand.
  const midHand = state.turn && String(state.turn.places) === String(view.state?.turn?.places);
  for (const event of events) {
    const beats = showEvent(event);
    if (beats && !midHand) await pause(beats * beat());
  }
  const types = events.map((event) => event.type);
  if (types.includes("coup") && types.includes("shoe-closed")) await pause(1200 + 3 * beat());
}

/** @param {TableJson} message */
function layTable({ setup, felt, history, roads, results, you }) {
  const first = !view.setup;
  Object.assign(view, {
    setup,
    felt,
    history,
    roads,
    results,
    settled: [],
    dealing: felt?.winner === null,
  });
  if (first) {
    buildSign(setup);
    buildSpots(setup.rules.bets);
    buildTray(setup.rules);
    const name = say("table-remembered", "{rules} · {style}, {date}", {
      rules: setup.rules.name,
      style: STYLES[setup.style],
      date: new Date().toLocaleDateString(),
    });
    keep("tables", [{ token: view.token, name }, ...otherTables()].slice(0, TABLES_REMEMBERED));
    if (!you) queueMicrotask(greet);
  }
  put(byId("news"));
  setScene("hands");
  showHands(felt);
  showRoads(roads);
}

function otherTables() {
  return recall("tables", /** @type {{token: string}[]} */ ([])).filter(
    ({ token }) => token !== view.token,
  );
}

/** @param {string} token */
function enter(token) {
  const linked = location.pathname !== "/";
  view.token = token;
  history.replaceState(null, "", `/t/${token}`);
  connect({
    message: receive,
    lost(reason) {
      view.online = false;
      trouble(paragraph(reason || LOST, say("trying-again", "Trying again…")));
      render();
    },
    missing(reason) {
      keep("tables", otherTables());
      if (view.setup) return location.assign("/?new");
      view.token = "";
      trouble(null);
      welcome(linked ? reason : undefined);
    },
  });
}

/** @param {string} [notice] */
function welcome(notice) {
  chooseTable(enter, notice).catch((error) => trouble(error.message));
}

/** @type {Record<string, string>} */
const KEYS = {
  p: "[data-bet=player]",
  b: "[data-bet=banker]",
  t: "[data-bet=tie]",
  s: "#turn:not([hidden])",
  d: "#deal",
  u: "#undo",
  c: "#clear",
  r: "#repeat",
  x: "#double",
};

onKey((key) => {
  const chip = /^[1-5]$/.test(key) && `#chips label:nth-child(${key}) input`;
  const selector = chip || KEYS[key];
  const control = settings.keys && selector ? document.querySelector(selector) : null;
  if (control instanceof HTMLElement) control.click();
  return Boolean(control);
});
document.addEventListener("stakes", render);
setInterval(() => {
  if (view.deadline) {
    renderRail();
    renderSqueeze();
  }
}, 250);
applySettings();
wireDialogs();
render();

const invited = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
const token = invited ?? (location.search ? undefined : otherTables()[0]?.token);
if (token) enter(token);
else welcome();
