/** The table page. state.js holds all that it knows, and render.js draws that. */
import { onKey } from "../lib/dom.js";
import { tableAsked } from "../lib/host.js";
import { recall } from "../lib/kept.js";
import { ignoreSecondTaps } from "../lib/taps.js";
import { enter } from "./entering.js";
import { welcome } from "./lobby.js";
import { askForPrices } from "./prices.js";
import { render } from "./render.js";
import { choose, current, dispatch, subscribe } from "./store.js";
import { visited } from "./tables.js";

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
  escape: "#side-bets-toggle[aria-expanded=true]",
};

onKey((key) => {
  const chip = /^[1-5]$/.test(key) && `#chips label:nth-child(${key}) input`;
  const selector = chip || KEYS[key];
  const wanted = selector && (current().settings.keys || key === "escape");
  const control = wanted ? document.querySelector(selector) : null;
  if (control instanceof HTMLElement) control.click();
  return Boolean(control);
});
setInterval(() => dispatch({ type: "tick", at: performance.now() }), 250);

ignoreSecondTaps();
subscribe((state) => {
  render(state);
  askForPrices();
});
const roomy = matchMedia("(min-width: 1200px) and (min-height: 760px)");
roomy.addEventListener("change", () => choose({ roomy: roomy.matches }));
choose({ roomy: roomy.matches, chip: recall("now.chip", 0) });

const invited = tableAsked();
const [latest] = location.search ? [] : visited();
const token = invited ?? (latest?.left ? undefined : latest?.token);
if (token) enter(token, (reason) => welcome(invited && reason));
else welcome();
