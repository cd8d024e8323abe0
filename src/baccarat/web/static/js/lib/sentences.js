/**
 * All that the pages say: whole sentences, with named placeholders, as in common/sentences.py.
 *
 * Babel finds a sentence only if its id and English are literals, and the call is neither inside
 * another's values nor in a template string. An id that Python uses must have the same English.
 */
import { LANGUAGE, MESSAGES } from "./language.js";

/**
 * @template {string} English
 * @typedef {English extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never} Placeholders
 */
/** @typedef {string | number | Node} Value */
/**
 * Text, unless a value is an element, such as a link.
 * @template {Record<string, Value>} Values
 * @typedef {Extract<Values[keyof Values], Node> extends never ? string : DocumentFragment} Said
 */

/**
 * @template {string} English
 * @template {Record<Placeholders<English>, Value>} [Values=never]
 * @param {string} id It outlives any rewording, and is gettext's context.
 * @param {English} english @param {Values} [values]
 */
export function say(id, english, values) {
  return /** @type {Said<Values>} */ (fill(MESSAGES.said[id]?.[0] ?? english, values ?? {}));
}

/**
 * The same, for a sentence whose form depends on `count`.
 * @template {string} English
 * @template {Record<Placeholders<English>, Value> & {count: number}} Values
 * @param {string} id @param {English} one @param {English} many @param {Values} values
 */
export function sayCount(id, one, many, values) {
  const [first, second = first] = MESSAGES.said[id] ?? [one, many];
  return /** @type {Said<Values>} */ (fill(values.count === 1 ? first : second, values));
}

/** Whole sentences, one after another. @param {(string | false | null | undefined)[]} sentences */
export function paragraph(...sentences) {
  const [opening = "", ...others] = sentences.flatMap((each) => each || []);
  return others.reduce(
    (first, second) => say("and-then", "{first} {second}", { first, second }),
    opening,
  );
}

/** Items as in "a, b, c". @param {(string | false | undefined)[]} items */
export function series(items) {
  return items.filter(Boolean).join(say("list-comma", ", "));
}

/** @param {string} template @param {Record<string, Value>} values */
function fill(template, values) {
  const parts = template.split(/\{(\w+)\}/).map((part, n) => {
    const value = n % 2 ? values[part] : part;
    return typeof value === "number" ? value.toLocaleString(LANGUAGE) : value;
  });
  if (parts.every((part) => typeof part === "string")) return parts.join("");
  const fragment = new DocumentFragment();
  fragment.append(...parts);
  return fragment;
}
