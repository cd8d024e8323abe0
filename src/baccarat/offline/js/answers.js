/** The engine's latest answers, so that a page shows its last state before the engine is awake. */
import { WORKER } from "#build";
import { LANGUAGE } from "../../web/static/js/lib/language.js";
import { engine, ROOT } from "./engine.js";
import { hashOf } from "./hashing.js";

const KEPT_FOR_A_ROUTE = 12;
const FAMILY = `baccarat answers ${ROOT} `;

/** Undefined over plain HTTP, and where storage is blocked. */
const opened = openCache().catch(() => undefined);

async function openCache() {
  const cache = await caches.open(FAMILY + WORKER);
  dropOtherVersions();
  return cache;
}

async function dropOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== FAMILY + WORKER) caches.delete(name);
}

/**
 * As `ask`, for a request whose answer never changes.
 * @param {{route: string}} asked @param {string} body @param {AbortSignal} [signal]
 * @returns {Promise<Answered>}
 */
export async function askOrRecall(asked, body = "", signal = undefined, line = engine) {
  const cache = await opened;
  if (!cache) return line.ask(asked, body, signal);
  const shelf = new URL(`answers/${encodeURIComponent(asked.route)}`, ROOT);
  const question = new TextEncoder().encode(JSON.stringify([asked, body, LANGUAGE]));
  const key = hashOf(question).then((hash) => `${shelf}?${hash}`);
  const recalled = line.awake ? undefined : await cache.match(await key).catch(() => undefined);
  if (recalled) return recalled.json();
  const answer = await line.ask(asked, body, signal);
  if (answer.status === 200) remember(cache, shelf, await key, answer).catch(() => {}); // if full
  return answer;
}

/** @param {Cache} cache @param {URL} shelf @param {string} key @param {Answered} answer */
async function remember(cache, shelf, key, answer) {
  await cache.put(key, new Response(JSON.stringify(answer)));
  const oldestFirst = await cache.keys(shelf, { ignoreSearch: true });
  for (const old of oldestFirst.slice(0, -KEPT_FOR_A_ROUTE)) await cache.delete(old);
}
