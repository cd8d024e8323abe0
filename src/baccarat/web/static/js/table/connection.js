/** The socket. It comes back by itself, and sends again whatever has not been answered. */
import { openSocket } from "../lib/host.js";
import { browserKey, randomToken } from "../lib/kept.js";
import { current } from "./store.js";

/** @import {ClientMessage, ReplyJson, ServerMessage} from "#server" */
/** @import {Socket} from "../lib/host.js" */
/**
 * @template [M=ClientMessage]
 * @typedef {M extends {id: string} ? Omit<M, "id" | "round"> : never} Order
 */

const NO_SUCH_TABLE = 4404;
const PING_MS = 5000;

/** @typedef {{message: (message: ServerMessage) => void, lost: (reason: string) => void, missing: (reason: string) => void}} Listener */

/** @type {Socket | null} */
let socket = null;
let retry = 0;
let heartbeat = 0;
/** @type {Map<string, {text: string, answer: (reply: ReplyJson) => void}>} */
const unanswered = new Map();

/** @param {Listener} listener */
export function connect(listener, attempt = 0) {
  disconnect();
  let [silences, failures] = [0, attempt];
  /** A close gives its reason in English, so a translation comes just before. */
  let farewell = "";

  const lost = (reason = "") => {
    disconnect();
    listener.lost(reason);
    retry = setTimeout(() => connect(listener, failures + 1), Math.min(250 * 2 ** failures, 3000));
  };
  // A phone that changes network is never told that its old socket is dead.
  heartbeat = setInterval(() => (++silences > 2 ? lost() : signal({ type: "ping" })), PING_MS);
  socket = openSocket(current().token, {
    opened() {
      signal({ type: "hello", key: browserKey() });
      for (const { text } of unanswered.values()) socket?.send(text);
    },
    message(text) {
      silences = failures = 0;
      const message = JSON.parse(text);
      farewell = message.type === "reply" && message.id === null ? message.error : "";
      listener.message(message);
    },
    closed(code, reason) {
      if (code !== NO_SUCH_TABLE) return lost(farewell || reason);
      disconnect();
      listener.missing(farewell || reason);
    },
  });
}

function disconnect() {
  clearTimeout(retry);
  clearInterval(heartbeat);
  socket?.close();
  socket = null;
}

/** @param {ClientMessage} message Something that does not matter if it is lost. */
export function signal(message) {
  socket?.send(JSON.stringify(message));
}

/**
 * Resolves once the server has stored the order, and rejects with its reason for refusing.
 * @param {Order} given @returns {Promise<void>}
 */
export function order(given) {
  // An order that waits out a lost connection must not land on a later coup.
  const round = ["bets", "ready", "turn"].includes(given.type) ? current().table?.round : undefined;
  const message = { id: randomToken(), round, ...given };
  return new Promise((resolve, reject) => {
    const answer = (/** @type {ReplyJson} */ reply) =>
      reply.ok ? resolve() : reject(new Error(reply.error));
    unanswered.set(message.id, { text: JSON.stringify(message), answer });
    signal(message);
  });
}

/** @param {ReplyJson} reply */
export function answered(reply) {
  if (reply.id === null) return;
  unanswered.get(reply.id)?.answer(reply);
  unanswered.delete(reply.id);
}
