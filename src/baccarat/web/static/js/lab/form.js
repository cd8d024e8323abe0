/** The form as data: its fields as typed, as a link, and as what the server is asked. */

/** @import {Experiment} from "#server" */
/** @typedef {Record<string, string>} Fields */
/** @typedef {[pattern: string, choice: string]} Pattern */
/** @typedef {{fields: Fields, systems: string[], after: Pattern[]}} Form */
/** @typedef {Pick<Form, "fields" | "after">} Own */

/** @type {Fields} */
const USUAL = {
  rules: "",
  bet: "banker",
  side: "",
  own: "",
  bankroll: "1000",
  unit: "",
  minimum: "",
  maximum: "",
  stop_loss: "",
  goal: "",
  length: "coups",
  coups: "500",
  shoes: "3",
  sessions: "10000",
  count: "",
  trigger: "4",
  kind: "true",
  level: "2",
  risk: "5",
};
/** One's own system, as a file with no keys has it. @type {Fields} */
const BLANK_OWN = {
  name: "",
  road: "",
  color: "red",
  otherwise: "none",
  method: "steps",
  steps: "",
  win: "start",
  loss: "start",
  end: "start",
  line: "1-2-3-4",
  cancel: "win",
  grind: "1",
  wait: "",
  losses: "",
  ahead: "",
  behind: "",
};
/** The field that holds each key of a system file. @type {Fields} */
export const FIELD_OF = {
  name: "name",
  "choose.otherwise": "otherwise",
  "wait.losses": "wait",
  ...Object.fromEntries(["losses", "ahead", "behind"].map((key) => [`stop.${key}`, key])),
  ...Object.fromEntries(["steps", "end", "line", "grind"].map((key) => [`stake.${key}`, key])),
};
/** @type {Record<string, string[]>} */
const OF_METHOD = {
  steps: ["steps", "win", "loss", "end"],
  line: ["line", "cancel"],
  grind: ["grind"],
};

/** Chinese, Japanese and Korean keyboards give full-width digits, and punctuation of their own. @param {string} typed */
export function plain(typed) {
  return typed
    .normalize("NFKC")
    .replace(/[~〜ー]/g, "-")
    .replaceAll("、", ",")
    .replaceAll("。", ".")
    .trim();
}

/** It may be typed as a Chinese Bead Plate shows it. @param {Pattern} pattern @returns {Pattern} */
function plainPattern([results, choice]) {
  return [
    plain(results)
      .replace(/[庄莊]/g, "B")
      .replace(/[闲閒閑]/g, "P"),
    choice,
  ];
}

/** As it is sent or linked. A name is its owner's to spell. @param {Fields} fields @param {string} name */
function fieldValue(fields, name) {
  return name === "name" || name === "rules" ? fields[name].trim() : plain(fields[name]);
}

/** @returns {Own} */
export function exampleOwn() {
  const fields = { ...BLANK_OWN, steps: "1-3-2-4", win: "1", losses: "3" };
  return { fields, after: [["BBB", "player"]] };
}

/** @param {Form} form @returns {Own} */
export function ownOf({ fields, after }) {
  return { fields: pick(fields, Object.keys(BLANK_OWN)), after };
}

/** Whether it has any effect, given the others. @param {Fields} fields @param {string} name */
export function applies(fields, name) {
  if (name in BLANK_OWN && !fields.own) return false;
  const method = Object.keys(OF_METHOD).find((each) => OF_METHOD[each].includes(name));
  if (method) return fields.method === method;
  if (name === "coups" || name === "shoes")
    return (fields.length === "shoes") === (name === "shoes");
  return name !== "color" || Boolean(fields.road);
}

/**
 * What a link leaves out was left blank by whoever made it.
 * @param {URLSearchParams} query @param {string} rules For a link that names none. @param {Own} draft
 * @returns {Form}
 */
export function formFrom(query, rules, draft) {
  const own = query.get("own")
    ? { fields: BLANK_OWN, after: query.getAll("after").map(patternIn) }
    : draft;
  const fields = { ...USUAL, ...BLANK_OWN, ...own.fields, rules };
  /** @type {Fields} */
  const linked = query.get("count") ? { trigger: "" } : {};
  for (const [name, value] of query) if (Object.hasOwn(fields, name)) linked[name] = value;
  if (!linked.rules) linked.rules = rules;
  const chose = ["seed", "system", "own", "sessions"].some((name) => query.has(name));
  const systems = chose ? [...new Set(query.getAll("system"))] : ["flat", "martingale"];
  return { fields: { ...fields, ...linked }, systems, after: own.after };
}

/** @param {string} text @returns {Pattern} */
function patternIn(text) {
  const colon = text.lastIndexOf(":");
  return colon < 0 ? [text, ""] : [text.slice(0, colon), text.slice(colon + 1)];
}

/** @param {Form} form @param {string} [seed] With one, the link runs when it is opened. */
export function queryOf({ fields, systems, after }, seed) {
  const usual = (/** @type {string} */ name) =>
    ["length", "kind", "level", "risk"].includes(name) && fields[name] === USUAL[name];
  const named = Object.keys(fields).filter((name) => applies(fields, name) && !usual(name));
  const written = named.filter((name) => fields[name].trim() || BLANK_OWN[name]);
  return new URLSearchParams([
    ...written.map((name) => [name, fieldValue(fields, name)]),
    ...systems.map((name) => ["system", name]),
    ...(fields.own ? after.map((pattern) => ["after", plainPattern(pattern).join(":")]) : []),
    ...(seed ? [["seed", seed]] : []),
  ]);
}

/** @param {Fields} fields @param {string[]} names @returns {Fields} */
function valuesOf(fields, names) {
  return Object.fromEntries(names.map((name) => [name, fieldValue(fields, name)]));
}

/** Those that are not blank. @param {Fields} fields @param {string[]} names @returns {Fields} */
function filled(fields, names) {
  return valuesOf(
    fields,
    names.filter((name) => fieldValue(fields, name)),
  );
}

/** @param {Fields} fields @param {string[]} names */
function pick(fields, names) {
  return Object.fromEntries(names.map((name) => [name, fields[name]]));
}

/** One's own system under the keys of its file. Python reads what was typed. @param {Form} form */
export function documentOf({ fields, after }) {
  const method = Object.hasOwn(OF_METHOD, fields.method) ? fields.method : "steps";
  const keys = OF_METHOD[method];
  return {
    name: fieldValue(fields, "name"),
    choose: {
      after: after.map(plainPattern).filter(([results]) => results),
      ...(fields.road ? pick(fields, ["road", "color"]) : {}),
      otherwise: fields.otherwise,
    },
    stake: method === "steps" ? filled(fields, keys) : valuesOf(fields, keys),
    wait: plain(fields.wait) ? { losses: plain(fields.wait) } : {},
    stop: filled(fields, ["losses", "ahead", "behind"]),
  };
}

/** The reverse, for a file that Python has read. @param {Record<string, any>} system @returns {Own} */
export function ownFrom({ name = "", choose = {}, stake = {}, wait = {}, stop = {} }) {
  const { after = {}, ...choice } = choose;
  const method = Object.keys(OF_METHOD).find((key) => key in stake);
  const values = { name, method, ...choice, ...stake, ...stop, wait: wait.losses ?? "" };
  const texts = Object.entries(values).map(([key, value]) => [key, [value].flat().join("-")]);
  return { fields: { ...BLANK_OWN, ...Object.fromEntries(texts) }, after: Object.entries(after) };
}

/** @param {Form} form */
export function tableOf({ fields }) {
  return { rules: fields.rules, bet: fields.bet };
}

/** What a run, a replay and a watched shoe all take. @param {Form} form */
export function systemsOf(form) {
  const { fields, systems } = form;
  return {
    ...tableOf(form),
    ...filled(fields, ["bankroll", "unit", "minimum", "maximum", "stop_loss", "goal"]),
    systems: systems.map((name) => (fields.side ? `${name}:${fields.side}` : name)),
    own: fields.own ? documentOf(form) : undefined,
  };
}

/** NaN if it is not one. @param {string} text */
export function wholeNumber(text) {
  const digits = plain(text).replace(/[ ,](?=\d{3}\b)/g, "");
  const number = Number(digits);
  const whole = digits && Number.isInteger(number) && !/\.\d{3}$/.test(digits);
  return whole ? number : Number.NaN;
}

/** @param {Form} form @param {string} seed @returns {Experiment} */
export function experimentOf(form, seed) {
  const { fields } = form;
  const length = fields.length === "shoes" ? "shoes" : "coups";
  return {
    ...systemsOf(form),
    ...filled(fields, ["count", "trigger"]),
    running: fields.kind === "running",
    [length]: wholeNumber(fields[length]),
    sessions: wholeNumber(fields.sessions),
    seed,
  };
}
