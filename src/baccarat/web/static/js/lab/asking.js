/** All that the lab asks of the server. Each answer comes back as an action. */
import { api, apiLines, Refusal, UNREACHABLE } from "../lib/api.js";
import { download } from "../lib/download.js";
import { randomToken, recall } from "../lib/kept.js";
import { trouble } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { shoeTitle } from "../scoreboard/naming.js";
import { savedShoes } from "../scoreboard/shelf.js";
import { atField } from "./controls.js";
import {
  applies,
  documentOf,
  experimentOf,
  FIELD_OF,
  ownFrom,
  plain,
  systemsOf,
  tableOf,
  wholeNumber,
} from "./form.js";
import { current, dispatch } from "./store.js";

/** @import {LabLineJson} from "#server" */
/** @import {Form} from "./form.js" */
/** @import {SavedShoe, State, Task} from "./state.js" */

const RETRY_MS = 2000;
const TYPING_PAUSE_MS = 250;
/** Python refuses a system file long before this, so no more of one is sent. */
const MOST_BYTES_SENT = 256 * 1024;
/** With this, the server gives a new run the place of this page's last one. */
const runner = randomToken();

/** @type {Map<number, AbortController>} */
const open = new Map();
let [tasks, watches, readingTimer, lastRead] = [0, 0, 0, ""];

const newSeed = () => String(Math.floor(Math.random() * 1e9));
const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));
/** @param {string} text */
const complain = (text) => dispatch({ type: "news", text, fault: true });

/** A fault in one's own system is put to the field that holds it. @param {unknown} error */
function reason(error) {
  if (!(error instanceof Refusal)) return UNREACHABLE;
  if (!error.sentence) return error.message;
  const [key, { text }] = [String(error.sentence.values.key), error.sentence];
  if (FIELD_OF[key]) return atField(FIELD_OF[key], text);
  return key.startsWith("choose") ? text : error.message; // the form shows no keys
}

/** The rule sets and the catalogue, however long that takes. */
export async function askWhatIsOffered() {
  for (;;) {
    try {
      const [{ rule_sets: menu }, { bets }] = await Promise.all([
        api("/api/rules", {}),
        api("/api/catalogue", {}),
      ]);
      trouble(null);
      const usual = menu.find(({ id }) => id === recall("rules", "")) ?? menu[0];
      if (!current().form.fields.rules) dispatch({ type: "fields", fields: { rules: usual.id } });
      return dispatch({ type: "offered", menu, catalogue: bets });
    } catch (error) {
      trouble(reason(error));
      await pause();
    }
  }
}

export async function waitForCompiling() {
  for (;;) {
    const { compiling } = await api("/api/lab/state", {}).catch(() => ({ compiling: false }));
    dispatch({ type: "compiling", compiling });
    if (!compiling) return;
    await pause();
  }
}

/** @param {Omit<Task, "id">} task */
function begin(task) {
  const [id, controller] = [++tasks, new AbortController()];
  open.set(id, controller);
  dispatch({ type: "asked", task: { id, ...task } });
  return { id, signal: controller.signal };
}

/** Hang up on whatever the state no longer waits for. @param {State} state */
export function dropStaleTasks({ asked, task }) {
  for (const [id, controller] of open) {
    if (id === asked?.id || id === task?.id) continue;
    controller.abort();
    open.delete(id);
  }
}

/** @param {number} id @param {AsyncIterable<LabLineJson>} lines */
async function follow(id, lines) {
  let text = say("run-stopped", "The run stopped before it finished.");
  try {
    for await (const line of lines) dispatch({ type: "line", id, line });
  } catch (error) {
    text = reason(error);
  }
  dispatch({ type: "failed", id, text }); // a task that has ended ignores it
}

export function run(seed = newSeed()) {
  const { form } = current();
  const numbers = ["coups", "shoes", "sessions"].filter((name) => applies(form.fields, name));
  const wrong = numbers.find((name) => Number.isNaN(wholeNumber(form.fields[name])));
  if (wrong)
    return complain(atField(wrong, say("give-whole-number", "Enter a whole number, such as 500.")));
  const { id, signal } = begin({ kind: "run", form, seed });
  follow(id, apiLines("/api/lab", { body: { ...experimentOf(form, seed), runner }, signal }));
}

export function findCount(form = current().form) {
  const { id, signal } = begin({ kind: "count", form });
  const risk = `${plain(form.fields.risk).replace(/%$/, "") || 5}%`;
  const body = { ...tableOf(form), level: wholeNumber(form.fields.level), risk, runner };
  return follow(id, apiLines("/api/lab/count", { body, signal }));
}

export async function replay() {
  const played = savedShoes().filter(({ shoe }) => shoe.coups.length);
  const shoes = played.reverse().map(({ shoe }) => ({ title: shoeTitle(shoe), shoe }));
  if (!shoes.length) {
    return complain(
      say(
        "no-saved-shoes",
        "This browser has no saved shoes. Record or import some on the Score card page.",
      ),
    );
  }
  const { form } = current();
  const { id, signal } = begin({ kind: "replay", form });
  const body = { ...systemsOf(form), shoes: shoes.map(({ shoe }) => shoe) };
  await api("/api/lab/replay", { body, signal }).then(
    (replayed) => dispatch({ type: "replayed", id, replayed, shoes }),
    (error) => dispatch({ type: "failed", id, text: reason(error) }),
  );
}

/** One's own system, or else the one ticked last. @param {Form} form @param {SavedShoe} [saved] */
export async function watch(form, saved) {
  const mine = ++watches;
  const chosen = systemsOf(form);
  const systems = chosen.own ? [] : chosen.systems.slice(-1);
  const body = { ...chosen, systems, seed: newSeed(), shoe: saved?.shoe };
  const title = saved?.title ?? say("one-new-shoe", "A newly shuffled shoe");
  const playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  await api("/api/lab/watch", { body }).then(
    (watched) =>
      mine === watches &&
      dispatch({ type: "watch", watch: { title, form, watched, shown: 0, playing } }),
    (error) => complain(reason(error)),
  );
}

/** @param {Form} form */
function readBack(form) {
  return api("/api/lab/system", { body: { rules: form.fields.rules, own: documentOf(form) } });
}

/** In a pause in the typing. @param {State} state */
export function readOwnSystem({ form }) {
  const asked = JSON.stringify([form.fields.rules, documentOf(form)]);
  if (!form.fields.own || !form.fields.rules || asked === lastRead) return;
  lastRead = asked;
  clearTimeout(readingTimer);
  readingTimer = setTimeout(async () => {
    const reading = await readBack(form).then(
      ({ description }) => ({ words: description, fault: false }),
      (/** @type {Refusal} */ { message, sentence }) => {
        const key = /** @type {string | undefined} */ (sentence?.values.key);
        return { words: (key && sentence?.text) || message, fault: true, key };
      },
    );
    if (asked === lastRead) dispatch({ type: "read", reading });
  }, TYPING_PAUSE_MS);
}

export function saveFile() {
  readBack(current().form).then(
    ({ file, file_name: name }) => download(new Blob([file]), name),
    (error) => complain(reason(error)),
  );
}

/** @param {File} chosen */
export function loadFile(chosen) {
  const query = { name: chosen.name, rules: current().form.fields.rules };
  const unchanged = say("nothing-changed", "Nothing was changed.");
  return api("/api/lab/system/load", { upload: chosen.slice(0, MOST_BYTES_SENT), query }).then(
    ({ system }) => dispatch({ type: "own", own: ownFrom(system) }),
    (error) => complain(paragraph(error.message, unchanged)),
  );
}
