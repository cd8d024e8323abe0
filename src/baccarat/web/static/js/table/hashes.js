/** Each shoe's hash, as this browser first saw it. */
import { keep, recall } from "../lib/kept.js";

/** @import {ShoeJson} from "#server" */

/** @param {string} token @returns {Record<number, {hash: string, beforeCut: boolean}>} */
export function keptHashes(token) {
  return recall(`hashes.${token}`, {});
}

/**
 * The first hash is never overwritten.
 * @param {string} token @param {ShoeJson} shoe @returns {boolean} Whether it is still the same.
 */
export function keepHash(token, { number, hash, cut }) {
  const kept = keptHashes(token);
  if (kept[number]) return kept[number].hash === hash;
  keep(`hashes.${token}`, { ...kept, [number]: { hash, beforeCut: cut === null } });
  return true;
}
