/** Asking Python whatever the state still lacks. No tap waits for it. */
import { api } from "../lib/api.js";
import { untilAnswered } from "../lib/retry.js";
import { nextQuestion, questions } from "./questions.js";
import { current, dispatch } from "./store.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {Question, Reply} from "./questions.js" */
/** @import {State} from "./state.js" */

/** A price cannot be interrupted, so a slow one waits for a pause in the taps. */
const PAUSE_MS = 350;

/** @type {{shoe?: State["shoe"], design?: State["design"], at: number}} */
let lastChange = { at: 0 };

/** @param {Question} question @returns {Promise<Reply<unknown> | undefined>} Nothing, if it is stale. */
async function ask({ route, body, key, slow }) {
  const wanted = () => questions(current()).some((each) => each.key === key);
  try {
    const send = (/** @type {AbortSignal} */ signal) =>
      api(route, /** @type {any} */ ({ body, signal, slow }));
    const answer = await untilAnswered(send, wanted);
    return answer ? { answer } : undefined;
  } catch (error) {
    const { message, status, sentence } = /** @type {Refusal} */ (error);
    const fitting = /** @type {number | undefined} */ (sentence?.values.fitting);
    return { refused: { text: message, status, fitting } };
  }
}

/** One request at a time, always for the latest state. @param {boolean} slow */
function asker(slow) {
  let asking = false;
  const next = () => nextQuestion(current(), slow);
  return async () => {
    if (asking) return;
    asking = true;
    try {
      for (let question = next(); question; question = next()) {
        const wait = slow ? lastChange.at + PAUSE_MS - performance.now() : 0;
        if (wait > 0) {
          await new Promise((resume) => setTimeout(resume, wait));
          continue;
        }
        const reply = await ask(question);
        if (reply) dispatch({ type: "reply", key: question.key, reply });
      }
    } finally {
      asking = false;
    }
  };
}

const askers = [asker(false), asker(true)];

/** @param {State} state */
export function askWhatIsLacking({ shoe, design }) {
  if (shoe !== lastChange.shoe || design !== lastChange.design)
    lastChange = { shoe, design, at: performance.now() };
  for (const each of askers) each();
}
