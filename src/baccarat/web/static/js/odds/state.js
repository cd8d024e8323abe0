/** The odds page's one state, and its reducer. Nothing here touches the page. */
import { same } from "../lib/same.js";
import { paragraph, say } from "../lib/sentences.js";
import { FROM_FILE, setAside, worthKeeping } from "./design.js";
import { decksOf, designCheck, offered, questions, shoeOdds } from "./questions.js";

/** @import {CheckedJson} from "#server" */
/** @import {Design} from "./design.js" */
/** @import {Cards, Refused, Reply} from "./questions.js" */

/** @typedef {Cards & {into: keyof Cards, compare: boolean}} Shoe */
/** @typedef {{shoe: Shoe, design: Design, earlier: Design[]}} Kept */
/**
 * @typedef {object} Unsaved
 * @property {Record<string, Reply<unknown>>} replies By their questions' keys, oldest first.
 * @property {Cards & {decks?: number, design: Design} | null} accepted The last shoe that Python accepted.
 * @property {CheckedJson | null} checked The last check, whose faults stand until the next.
 * @property {string} picked In the catalogue's list.
 * @property {{text: string} | null} refusal Of the last card or number of decks.
 * @property {{text: string, undo?: Kept} | null} news
 */
/** @typedef {Kept & Unsaved} State */
/** @typedef {(string | number)[]} Path Within the design's bets, such as [0, "lines", 1, "pays"]. */
/**
 * @typedef {{type: "card", card: string}
 *   | {type: "take-back" | "finish" | "refill" | "undo" | "new-design"}
 *   | {type: "into", into: keyof Cards}
 *   | {type: "compare", compare: boolean}
 *   | {type: "rules", rules: string}
 *   | {type: "decks", decks: number}
 *   | {type: "pick" | "add" | "remove-added", name: string}
 *   | {type: "typed", path: Path, text: string}
 *   | {type: "append", path: Path, part: unknown}
 *   | {type: "remove" | "move-up", path: Path}
 *   | {type: "open", design: Design}
 *   | {type: "delete-earlier", place: number}
 *   | {type: "news", text: string | null}
 *   | {type: "reply", key: string, reply: Reply<unknown>}
 *   | {type: "changed-elsewhere", kept: Kept}} Action
 */

/** Besides those that are wanted now, so that taking a card back needs no wait. */
const SPARE_REPLIES = 60;

/** @param {Kept} kept @returns {State} */
export function startingState(kept) {
  return {
    ...kept,
    replies: {},
    accepted: null,
    checked: null,
    picked: "",
    refusal: null,
    news: null,
  };
}

/** @param {State} state @param {Action} action @returns {State} */
export function reduce(state, action) {
  const next = act(state, action);
  if (next === state) return state;
  const checked = designCheck(next).answer ?? next.checked;
  return followShoe(withKnownRules({ ...next, checked }));
}

/** @param {State} state @param {Action} action @returns {State} */
function act(state, action) {
  const { shoe, design, earlier } = state;
  const withShoe = (/** @type {Partial<Shoe>} */ changes) => ({
    ...state,
    shoe: { ...shoe, ...changes },
    news: null,
  });
  const withDesign = (/** @type {Partial<Design>} */ changes) => ({
    ...state,
    design: { ...design, ...changes },
    news: null,
  });
  const withUndo = (/** @type {State} */ next, /** @type {string} */ text) => ({
    ...next,
    news: { text, undo: { shoe, design, earlier } },
  });
  const withBets = (/** @type {Path} */ path, /** @type {(part: any) => unknown} */ change) =>
    withDesign({ bets: changedAt(design.bets, path, change) });

  switch (action.type) {
    case "card":
      return withShoe({ [shoe.into]: [...shoe[shoe.into], action.card] });
    case "take-back": {
      const from = shoe[shoe.into].length ? shoe.into : shoe.coup.length ? "coup" : "seen";
      return withShoe({ [from]: shoe[from].slice(0, -1) });
    }
    case "finish":
      if (!shoe.coup.length) return state;
      return withUndo(
        withShoe({ seen: [...shoe.seen, ...shoe.coup], coup: [] }),
        say("coup-finished", "The coup is finished, and its cards are removed from the shoe."),
      );
    case "refill":
      if (!shoe.seen.length && !shoe.coup.length) return state;
      return withUndo(
        { ...withShoe({ seen: [], coup: [] }), refusal: null },
        say("shoe-refilled", "The shoe is full again."),
      );
    case "into":
      return withShoe({ into: action.into });
    case "compare":
      return withShoe({ compare: action.compare });
    case "rules":
      return withDesign({ rules: action.rules });
    case "decks":
      return { ...withDesign({ decks: action.decks }), refusal: null };
    case "pick":
      return { ...state, picked: action.name };
    case "add":
      return withDesign({ add: [...new Set([...design.add, action.name])] });
    case "remove-added":
      return withDesign({ add: design.add.filter((name) => name !== action.name) });
    case "typed":
      if (action.path[1] !== "label") return withBets(action.path, () => action.text);
      // Its name in a rule file, and its translations, went with the old label.
      return withBets([action.path[0]], ({ name: _name, labels: _labels, ...bet }) => ({
        ...bet,
        label: action.text,
      }));
    case "append":
      return withBets(action.path, (parts = []) => [...parts, action.part]);
    case "remove": {
      const place = Number(action.path.at(-1));
      const next = withBets(action.path.slice(0, -1), (parts) => without(parts, place));
      return withUndo({ ...next, checked: null }, say("part-removed", "Removed."));
    }
    case "move-up": {
      const place = Number(action.path.at(-1));
      const swapped = (/** @type {unknown[]} */ parts = []) =>
        parts[place]
          ? [...parts.slice(0, place - 1), parts[place], ...without(parts, place).slice(place - 1)]
          : parts;
      return { ...withBets(action.path.slice(0, -1), swapped), checked: null };
    }
    case "open":
    case "new-design": {
      const opened = action.type === "open" ? action.design : blankDesign(design);
      if (same(opened, design)) return state;
      const aside = setAside([design, ...earlier], opened);
      const next = { ...state, design: opened, earlier: aside, accepted: null, checked: null };
      const text = paragraph(
        action.type === "open"
          ? say("design-opened", "Design opened.")
          : say("design-started", "New design started."),
        opened.decks !== null &&
          opened.decks !== (decksOf(state) ?? opened.decks) &&
          say("design-own-decks", "It changes the number of decks to {decks}.", {
            decks: opened.decks,
          }),
        worthKeeping(design) &&
          say("design-set-aside", "Your previous design is saved under “Earlier designs”."),
      );
      return withUndo(next, text);
    }
    case "delete-earlier":
      return withUndo(
        { ...state, earlier: without(earlier, action.place) },
        say("design-deleted", "Design deleted."),
      );
    case "undo":
      return { ...state, ...state.news?.undo, accepted: null, checked: null, news: null };
    case "news":
      return { ...state, news: action.text ? { text: action.text } : null };
    case "reply":
      return withReply(state, action.key, action.reply);
    case "changed-elsewhere":
      return { ...state, ...action.kept, accepted: null, checked: null, news: null };
  }
}

/** @param {Design} design @returns {Design} */
function blankDesign({ rules, decks, file }) {
  return { rules, decks, file: rules === FROM_FILE ? file : null, add: [], bets: [] };
}

/** @param {any} whole @param {Path} path @param {(part: any) => unknown} change @returns {any} */
function changedAt(whole, [step, ...rest], change) {
  if (step === undefined) return change(whole);
  if (!whole || (typeof step === "number" && rest.length && !whole[step])) return whole; // gone, in another tab
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[step] = changedAt(whole[step], rest, change);
  return copy;
}

/** @param {State} state @param {string} key @param {Reply<unknown>} reply @returns {State} */
function withReply(state, key, reply) {
  const wanted = new Set(questions(state).map((each) => each.key));
  const worthIt = Object.entries(state.replies).filter(
    ([old, { answer }], n, all) => wanted.has(old) || (answer && n >= all.length - SPARE_REPLIES),
  );
  return { ...state, replies: { ...Object.fromEntries(worthIt), [key]: reply } };
}

/** A link may name rules that only its own server has. @param {State} state @returns {State} */
function withKnownRules(state) {
  const [{ rules, file }, menu] = [state.design, offered(state)];
  const known = rules === FROM_FILE ? file : menu.some(({ id }) => id === rules);
  if (known || !menu.length) return state;
  const text = say(
    "rules-not-offered",
    "The rules “{given}” are not offered here, so these odds are for {rules}.",
    { given: rules.slice(0, 40), rules: menu[0].name },
  );
  const news = rules ? { ...state.news, text: paragraph(state.news?.text, text) } : state.news;
  return { ...state, design: { ...state.design, rules: menu[0].id }, news };
}

/** What follows once Python has judged the cards. @param {State} state @returns {State} */
function followShoe(state) {
  const { answer, refused } = shoeOdds(state);
  const { seen, coup } = state.shoe;
  if (refused) return afterRefusal(state, refused);
  if (!answer) return state;
  if (answer.used === coup.length)
    return { ...state, accepted: { seen, coup, decks: decksOf(state), design: state.design } };
  // A card after the coup's last begins the next.
  const cards = { seen: [...seen, ...coup.slice(0, answer.used)], coup: coup.slice(answer.used) };
  const accepted = { seen: cards.seen, coup: [], decks: decksOf(state), design: state.design };
  return followShoe({ ...state, shoe: { ...state.shoe, ...cards }, accepted });
}

/**
 * Only the change that was refused is taken back. If there is no such one, as when a link has fewer
 * decks, all stays as it is and the page shows the reason in place of figures.
 * @param {State} state @param {Refused} refused @returns {State}
 */
function afterRefusal(state, { text, fitting }) {
  const { accepted, shoe, design } = state;
  if (!accepted || fitting === undefined) return state;
  if (accepted.decks !== decksOf(state)) {
    if (accepted.design.decks === design.decks) return state;
    const refusal = {
      text: paragraph(text, say("decks-unchanged", "The number of decks was not changed.")),
    };
    const restored = { ...design, decks: accepted.design.decks };
    return followShoe({ ...state, design: restored, refusal });
  }
  const from = fitting < shoe.seen.length ? "seen" : "coup";
  const place = from === "seen" ? fitting : fitting - shoe.seen.length;
  if (place < accepted[from].length || place >= shoe[from].length) return state;
  const refusal = { text: paragraph(text, say("card-not-taken", "That card was ignored.")) };
  const rest = without(shoe[from], place);
  return followShoe({ ...state, shoe: { ...shoe, [from]: rest }, refusal });
}

/**
 * @template T
 * @param {T[]} items @param {number} place
 */
function without(items, place) {
  return items.filter((_, n) => n !== place);
}
