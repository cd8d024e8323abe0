/** Checking the shape of JSON that came from a file, a link or storage. */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const isText = (value) => typeof value === "string";
/** @type {Check} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
export const objectOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @type {(check: Check) => Check} */
export const perhaps = (check) => (value) => value === undefined || check(value);
/** With no others. @type {(fields: Record<string, Check>) => Check} */
export const having = (fields) => (value) =>
  isObject(value) &&
  Object.keys(value).every((name) => Object.hasOwn(fields, name)) &&
  Object.entries(fields).every(([name, check]) => check(value[name]));
