/** The socket. It comes back by itself, and sends again whatever has not been answered. */
import { browserKey, randomToken } from "../lib/kept.js";
import { view } from "./view.js";

const NO_SUCH_TABLE = 4404;
const PING_MS = 5000;

/** @typedef {{message: (message: any) => void, lost: (reason: string) => void, missing: (reason: string) => void}} Listener */

/** @type {WebSocket | null} */
let socket = null;
let retry = 0;
let heartbeat = 0;
/** @type {Map<string, {text: string, answer: (error: string | null) => void}>} */
const unanswered = new Map();

/** @param {Listener} listener */
export function connect(listener, attempt = 0) {
  disconnect();
  const mine = new WebSocket(
    `${location.origin.replace("http", "ws")}/api/tables/${view.token}/socket`,
  );
  socket = mine;
  let [silences, failures] = [0, attempt];

  const lost = (reason = "") => {
    disconnect();
    listener.lost(reason);
    retry = setTimeout(() => connect(listener, failures + 1), Math.min(250 * 2 ** failures, 3000));
  };
  // A phone that changes network is never told that its old socket is dead.
  heartbeat = setInterval(() => (++silences > 2 ? lost() : signal({ type: "ping" })), PING_MS);
  mine.onopen = () => {
    signal({ type: "hello", key: browserKey() });
    for (const { text } of unanswered.values()) mine.send(text);
  };
  mine.onmessage = (event) => {
    silences = failures = 0;
    listener.message(JSON.parse(event.data));
  };
  mine.onclose = (event) => {
    if (event.code !== NO_SUCH_TABLE) return lost(event.reason);
    disconnect();
    listener.missing(event.reason);
  };
}

function disconnect() {
  clearTimeout(retry);
  clearInterval(heartbeat);
  if (socket) socket.onclose = socket.onmessage = socket.onopen = null;
  socket?.close();
  socket = null;
}

/** @param {object} message Something that does not matter if it is lost. */
export function signal(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/**
 * Resolves once the server has stored the order, and rejects with its reason for refusing.
 * @param {string} type @param {object} details @returns {Promise<void>}
 */
export function order(type, details = {}) {
  // An order that waits out a lost connection must not land on a later coup.
  const round = ["bets", "ready", "turn"].includes(type) ? view.state?.round : undefined;
  const message = { id: randomToken(), type, round, ...details };
  return new Promise((resolve, reject) => {
    const answer = (/** @type {string | null} */ error) =>
      error ? reject(new Error(error)) : resolve();
    unanswered.set(message.id, { text: JSON.stringify(message), answer });
    signal(message);
  });
}

/** @param {{id: string, error?: string}} reply */
export function answered(reply) {
  unanswered.get(reply.id)?.answer(reply.error ?? null);
  unanswered.delete(reply.id);
}
