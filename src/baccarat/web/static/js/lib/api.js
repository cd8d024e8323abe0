/**
 * Calling Python, wherever host.js finds it. Every failure becomes an error with a sentence fit to show.
 * The types in "#server" are generated from the OpenAPI document, by `make lint-browser`.
 */

import { send } from "./host.js";
import { say } from "./sentences.js";

/** @import {ErrorJson, paths} from "#server" */

/** @typedef {keyof paths} Route */
/**
 * @template {Route} R
 * @typedef {NonNullable<paths[R]["get" | "post"]>} Operation
 */
/**
 * @template {Route} R
 * @typedef {Operation<R> extends {parameters: infer P} ? Pick<P, keyof P & ("path" | "query")> : never} Where
 */
/**
 * @template {Route} R
 * @typedef {Operation<R> extends {requestBody: {content: {"application/json": infer B}}} ? {body: B} : {upload?: Blob | string}} Sent
 */
/**
 * @template {Route} R
 * @typedef {Where<R> & Sent<R> & {signal?: AbortSignal, key?: string, slow?: boolean}} Asked
 */
/**
 * @template {Route} R
 * @template {string} Media
 * @typedef {Operation<R> extends {responses: infer All} ? All[keyof All & (200 | 201)] extends {content: Record<Media, infer A>} ? A : never : never} Answer
 */
/** @typedef {{path?: Record<string, string | number>, query?: Record<string, string>, body?: unknown, upload?: Blob | string, signal?: AbortSignal, key?: string, slow?: boolean}} Parts */

export const UNREACHABLE = say("unreachable", "The server cannot be reached. Is it still running?");

export class Refusal extends Error {
  /** @param {ErrorJson | null} answer Null if there was none. @param {number} status */
  constructor(answer, status) {
    super(answer?.detail ?? UNREACHABLE);
    this.sentence = answer?.sentence;
    this.status = answer?.detail ? status : 0;
  }
}

/**
 * @template {Route} R
 * @param {R} route @param {Where<R>} where
 */
export function address(route, where) {
  const { path = {}, query } = /** @type {Parts} */ (where);
  const filled = route.replace(/\{(\w+)\}/g, (_, name) => String(path[name]));
  return query ? `${filled}?${new URLSearchParams(query)}` : filled;
}

/**
 * GET, or POST if there is something to send.
 * @template {Route} R
 * @param {R} route @param {Asked<R>} asked
 */
export async function request(route, asked) {
  const { path, query, body: form, upload, signal, key, slow } = /** @type {Parts} */ (asked);
  const body = upload ?? JSON.stringify(form);
  /** @type {Record<string, string>} */
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  if (body) headers["Content-Type"] = upload ? "application/octet-stream" : "application/json";
  const sending = { route, address: address(route, asked), path, query, body, headers, signal };
  const response = await send({ ...sending, slow }).catch(() => null);
  if (response?.ok) return response;
  throw new Refusal(await response?.json().catch(() => null), response?.status ?? 0);
}

/**
 * @template {Route} R
 * @param {R} route @param {Asked<R>} asked @returns {Promise<Answer<R, "application/json">>}
 */
export async function api(route, asked) {
  return (await request(route, asked)).json();
}

/**
 * An answer in JSON Lines, as they come.
 * @template {Route} R
 * @param {R} route @param {Asked<R>} asked
 * @returns {AsyncGenerator<Answer<R, "application/x-ndjson">>}
 */
export async function* apiLines(route, asked) {
  const { body } = await request(route, asked);
  const reader = /** @type {ReadableStream} */ (body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}
