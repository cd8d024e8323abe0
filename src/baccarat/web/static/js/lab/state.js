/** The lab's one state, and all that can happen to it. Nothing here touches the page. */
import { say } from "../lib/sentences.js";

/** @import {CatalogueBetJson, DerivedCountJson, LabLineJson, OfferedRulesJson, ReplayedJson, SimulationJson, WatchedJson} from "#server" */
/** @import {Fields, Form, Own, Pattern} from "./form.js" */

/**
 * What the server was asked. It keeps the form as it then was, since the form may change.
 * @typedef {{id: number, kind: "run" | "count" | "replay", form: Form, seed?: string}} Task
 * @typedef {{form: Form, seed?: string, result: SimulationJson, replayed?: ReplayedJson, shoes?: SavedShoe[]}} Outcome
 * @typedef {{title: string, shoe: import("#server").RecordedShoeJson}} SavedShoe
 * @typedef {{words: string, fault: boolean, key?: string}} Reading
 * @typedef {{title: string, form: Form, watched: WatchedJson, shown: number, playing: boolean}} Watch
 * @typedef {object} State
 * @property {Form} form
 * @property {OfferedRulesJson[]} menu
 * @property {CatalogueBetJson[]} catalogue
 * @property {boolean} compiling As the server says when it is asked.
 * @property {boolean} held Whether the task is waiting for that.
 * @property {Reading | null} reading One's own system, in the server's words.
 * @property {Task | null} asked Not yet taken on.
 * @property {Task | null} task
 * @property {number} progress
 * @property {{text: string, fault: boolean} | null} news
 * @property {Outcome | null} outcome
 * @property {{form: Form, count: DerivedCountJson} | null} derived
 * @property {Watch | null} watch
 */
/**
 * @typedef {{type: "offered", menu: OfferedRulesJson[], catalogue: CatalogueBetJson[]}
 *   | {type: "fields", fields: Fields} | {type: "system", name: string, ticked: boolean}
 *   | {type: "pattern", place: number, pattern: Pattern | null} | {type: "own", own: Own}
 *   | {type: "draft", own: Own} | {type: "found", derived: State["derived"]}
 *   | {type: "count", fields: Fields} | {type: "read", reading: Reading}
 *   | {type: "compiling", compiling: boolean} | {type: "news", text: string, fault: boolean}
 *   | {type: "asked", task: Task} | {type: "cancelled"}
 *   | {type: "line", id: number, line: LabLineJson} | {type: "failed", id: number, text: string}
 *   | {type: "replayed", id: number, replayed: ReplayedJson, shoes: SavedShoe[]}
 *   | {type: "watch", watch: Watch | null} | {type: "show", shown: number}
 *   | {type: "play", playing: boolean} | {type: "tick"}} Action
 */

export const MOST_PATTERNS = 64;
const DONE = { text: say("run-done", "Done."), fault: false };

/** @param {Form} form @returns {State} */
export function startingState(form) {
  const nothing = { reading: null, asked: null, task: null, news: null };
  const noResults = { outcome: null, derived: null, watch: null };
  return {
    form,
    menu: [],
    catalogue: [],
    compiling: false,
    held: false,
    progress: 0,
    ...nothing,
    ...noResults,
  };
}

/** @param {State} state @param {Action} action @returns {State} */
export function reduce(state, action) {
  const { form, watch } = state;
  switch (action.type) {
    case "offered":
      return { ...state, menu: action.menu, catalogue: action.catalogue };
    case "fields":
      return edited(state, { fields: { ...form.fields, ...withOfferedBet(state, action.fields) } });
    case "system": {
      const others = form.systems.filter((name) => name !== action.name);
      return edited(state, { systems: action.ticked ? [...others, action.name] : others });
    }
    case "pattern": {
      const after = form.after.toSpliced(
        action.place,
        1,
        ...(action.pattern ? [action.pattern] : []),
      );
      return after.length > MOST_PATTERNS ? state : edited(state, { after });
    }
    case "own":
    case "draft": {
      const own = action.type === "own" ? "1" : form.fields.own; // another tab's draft ticks nothing
      const fields = { ...form.fields, ...action.own.fields, own };
      return edited(state, { fields, after: action.own.after });
    }
    case "found":
      return { ...state, derived: action.derived };
    case "count": {
      const fields = { ...form.fields, ...action.fields, own: "", side: "", kind: "true" };
      return edited(state, { fields, systems: ["flat"] });
    }
    case "read":
      return { ...state, reading: action.reading };
    case "compiling":
      return { ...state, compiling: action.compiling };
    case "news":
      return { ...state, news: { text: action.text, fault: action.fault } };
    case "asked":
      return { ...state, asked: action.task, news: null };
    case "cancelled": {
      const news = { text: say("run-cancelled", "Cancelled."), fault: false };
      return { ...state, asked: null, task: null, news };
    }
    case "line":
      return afterLine(state, action.id, action.line);
    case "failed":
      return afterFailure(state, action.id, action.text);
    case "replayed": {
      const { asked } = state;
      if (asked?.id !== action.id) return state;
      const { replayed, shoes } = action;
      const outcome = { form: asked.form, result: replayed.result, replayed, shoes };
      return { ...state, asked: null, task: null, news: DONE, outcome };
    }
    case "watch":
      return { ...state, watch: action.watch, news: state.news?.fault ? null : state.news };
    case "show":
      return watch
        ? { ...state, watch: { ...atCoup(watch, action.shown), playing: false } }
        : state;
    case "play": {
      if (!watch) return state;
      const over = watch.shown === watch.watched.coups.length;
      return {
        ...state,
        watch: { ...watch, playing: action.playing, shown: over ? 0 : watch.shown },
      };
    }
    case "tick":
      return watch?.playing ? { ...state, watch: atCoup(watch, watch.shown + 1) } : state;
  }
}

/** Whatever was said of the form before is now stale. @param {State} state @param {Partial<Form>} change */
function edited(state, change) {
  return { ...state, form: { ...state.form, ...change }, news: null };
}

/** Other rules may not have the bet. @param {State} state @param {Fields} fields @returns {Fields} */
function withOfferedBet({ form, menu, catalogue }, fields) {
  const bets = menu.find(({ id }) => id === fields.rules)?.bets;
  if (!bets || [...bets, ...catalogue].some(({ name }) => name === form.fields.bet)) return fields;
  return { ...fields, bet: bets[0].name };
}

/** A task's first line says that it was taken on, and only then does it end the one before. @param {State} state @param {number} id @param {LabLineJson} line @returns {State} */
function afterLine(state, id, line) {
  if (line.error) return afterFailure(state, id, line.error);
  const begins = state.asked?.id === id;
  const task = begins ? state.asked : state.task;
  if (task?.id !== id) return state;
  const cleared = task.kind === "count" ? { derived: null } : { outcome: null };
  const now = { ...state, ...(begins ? { ...cleared, asked: null, task, news: null } : {}) };
  const ended = { ...now, task: null, compiling: false, news: DONE };
  if (line.result)
    return { ...ended, outcome: { form: task.form, seed: task.seed, result: line.result } };
  if (line.count) return { ...ended, derived: { form: task.form, count: line.count } };
  return { ...now, progress: line.progress ?? 0, held: Boolean(line.compiling) };
}

/** A task that is refused leaves the one before it running. @param {State} state @param {number} id @param {string} text @returns {State} */
function afterFailure(state, id, text) {
  const news = { text, fault: true };
  if (state.asked?.id === id) return { ...state, asked: null, news };
  if (state.task?.id !== id) return state;
  return { ...state, task: null, news: state.asked ? state.news : news }; // it made way for that
}

/** @param {Watch} watch @param {number} coup @returns {Watch} */
function atCoup(watch, coup) {
  const last = watch.watched.coups.length;
  const shown = Math.max(0, Math.min(coup, last));
  return { ...watch, shown, playing: watch.playing && shown < last };
}
