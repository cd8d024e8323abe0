/** A design's ways in and out: a rule file, a link, a table, and the earlier designs. */
import { api } from "../lib/api.js";
import { button, byId, enable, h, inputById } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { tableAddress } from "../lib/host.js";
import { offerLink } from "../lib/link.js";
import { toast } from "../lib/notices.js";
import { redraw, showText } from "../lib/redraw.js";
import { paragraph, say, series } from "../lib/sentences.js";
import { firstTapOnly } from "../lib/taps.js";
import { FROM_FILE } from "./design.js";
import { designIn, fragmentOf, PREFIX } from "./link.js";
import { decksOf, designCheck, typedDesign } from "./questions.js";
import { catalogueLabel, designedLabel, reasonFor } from "./selectors.js";
import { current, dispatch } from "./store.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {Design} from "./design.js" */
/** @import {State} from "./state.js" */

/** Python refuses a rule file long before this, so no more of one is sent. */
const MOST_BYTES_SENT = 256 * 1024;

/** @param {string} text */
const tell = (text) => dispatch({ type: "news", text });

/** @param {File} chosen */
async function loadFile(chosen) {
  try {
    const [upload, query] = [chosen.slice(0, MOST_BYTES_SENT), { name: chosen.name }];
    const { rules, ...loaded } = await api("/api/design/load", { upload, query });
    dispatch({ type: "open", design: { rules: loaded.file ? FROM_FILE : rules, ...loaded } });
  } catch (error) {
    const unchanged = say("nothing-changed", "Nothing was changed.");
    tell(paragraph(/** @type {Error} */ (error).message, unchanged));
  }
}

/** It leaves the address at once, or a reload would open it again over later changes. */
export async function openLink() {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(PREFIX)) return;
  history.replaceState(history.state, "", pathname + search);
  await designIn(hash).then(
    (design) => {
      dispatch({ type: "open", design });
      byId("design").parentElement?.scrollIntoView(); // on a phone it is screens below the cards
    },
    (error) => tell(error.message),
  );
}

async function showLink() {
  const fragment = await fragmentOf({ ...current().design, decks: decksOf(current()) ?? null });
  const holds = say(
    "design-link-holds",
    "The link holds the design as it is now. It does not include the cards that you entered.",
  );
  offerLink(say("design-link", "A link to this design"), holds, fragment);
}

/** For the design as it is now, even if its last key has yet to be checked. */
async function ruleFile() {
  const checked =
    designCheck(current()).answer ??
    (await api("/api/design/check", { body: typedDesign(current()) }));
  if (!checked.rule_file) throw new Error(checked.fault ?? "");
  return { name: checked.file_name, text: checked.rule_file };
}

/** @param {Refusal} error */
function sayWhyNot({ message, status }) {
  toast(reasonFor({ text: message, status }));
}

let opening = false;

async function openTable() {
  if (opening) return;
  opening = true;
  const opened = await ruleFile()
    .then(({ text }) => api("/api/tables", { body: { rule_file: text } }))
    .catch(sayWhyNot);
  if (opened) location.assign(tableAddress(opened.token));
  else opening = false;
}

/** @param {State} state @param {Design} design */
function titleOf(state, { file, add, bets }) {
  const added = add.map((name) => catalogueLabel(state, name));
  return series([file?.name, ...bets.map(designedLabel), ...added]);
}

/** @param {string} title @param {Design} design @param {number} place */
function drawEarlier(title, design, place) {
  const act = (/** @type {import("./state.js").Action} */ action) => () => {
    dispatch(action);
    byId("new-design").focus();
  };
  return h(
    "li",
    {},
    h("bdi", {}, title),
    // Translators: a verb.
    button(say("open-design", "Open"), act({ type: "open", design })),
    button(say("delete", "Delete"), act({ type: "delete-earlier", place })),
  );
}

/** @param {State} state */
export function renderSharing(state) {
  const [{ refused }, { earlier, checked, design }] = [designCheck(state), state];
  const titles = earlier.map((each) => titleOf(state, each));
  showText(byId("carried"), design.rules === FROM_FILE && checked?.carried);
  showText(byId("design-error"), refused ? reasonFor(refused) : checked?.fault);
  for (const id of ["save-file", "open-table"]) enable(byId(id), !refused && !checked?.fault);
  byId("earlier").hidden = !earlier.length;
  redraw(byId("earlier-designs"), [titles, earlier], () =>
    earlier.map((each, place) => drawEarlier(titles[place], each, place)),
  );
}

const chooser = inputById("file");
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await loadFile(chooser.files[0]);
  chooser.value = ""; // so that the same file can be chosen again
});
byId("load-file").addEventListener("click", () => chooser.click());
byId("save-file").addEventListener(
  "click",
  firstTapOnly(() =>
    ruleFile().then(({ name, text }) => download(new Blob([text]), name), sayWhyNot),
  ),
);
byId("link").addEventListener("click", () => showLink().catch((error) => tell(error.message)));
byId("open-table").addEventListener("click", openTable);
byId("new-design").addEventListener("click", () => dispatch({ type: "new-design" }));
addEventListener("hashchange", openLink);
addEventListener("pageshow", () => {
  opening = false; // Back, from the table
});
