/** This page's language and its messages. start.js settles both before any other script runs. */

/**
 * @typedef {object} Messages
 * @property {Record<string, string[]>} said Each sentence's forms, by its id.
 * @property {Record<string, string>} passages The HTML's text, by its English.
 * @property {string} [rule_sets] In the offline app, the answer of /api/rules.
 */
/** @typedef {{spoken?: {language: string, messages: Messages}}} Started */

export const ENGLISH = "en";

// A global, since the offline app bundles start.js apart.
const { spoken } = /** @type {Started} */ (globalThis);

export const LANGUAGE = spoken?.language ?? ENGLISH;
/** @type {Messages} */
export const MESSAGES = spoken?.messages ?? { said: {}, passages: {} };
