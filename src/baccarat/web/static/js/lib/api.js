/** Calling the server. Every failure becomes an error with a sentence fit to show. */

export const UNREACHABLE = "The server cannot be reached. Is it still running?";

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {RequestInit} options */
export async function request(path, options = {}) {
  const response = await fetch(`/api${path}`, options).catch(() => null);
  if (response?.ok) return response;
  const detail = (await response?.json().catch(() => null))?.detail;
  throw new Refusal(detail ?? UNREACHABLE, detail ? (response?.status ?? 0) : 0);
}

/**
 * GET, or POST if there is a body.
 * @param {string} path @param {unknown} [body] @param {RequestInit} options
 * @returns {Promise<any>}
 */
export async function api(path, body, options = {}) {
  const headers = { "Content-Type": "application/json", ...options.headers };
  const sent = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  return (await request(path, { ...sent, ...options, headers })).json();
}
