/** Asking again until an answer comes, for requests that are safe to repeat. */
import { Refusal } from "./api.js";
import { trouble } from "./notices.js";
import { say } from "./sentences.js";

const [STALLED_MS, PAUSE_MS] = [15_000, 2000];
const STALLED = say("still-waiting", "This is taking longer than usual. Still trying…");

/**
 * Throws only a refusal of the request itself, which asking again would not cure.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {() => boolean} wanted False once something newer has taken its place.
 * @returns {Promise<T | undefined>} Undefined if it is no longer wanted.
 */
export async function untilAnswered(ask, wanted) {
  let troubled = false;
  try {
    while (wanted()) {
      const signal = AbortSignal.timeout(STALLED_MS);
      try {
        const answer = await ask(signal);
        return wanted() ? answer : undefined;
      } catch (error) {
        if (!wanted()) break;
        if (error instanceof Refusal && isFinal(error.status)) throw error;
        trouble(signal.aborted ? STALLED : /** @type {Error} */ (error).message);
        troubled = true;
      }
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  } finally {
    if (troubled) trouble(null);
  }
}

/** @param {number} status */
function isFinal(status) {
  const tooManyRequests = 429;
  return status >= 400 && status < 500 && status !== tooManyRequests;
}
