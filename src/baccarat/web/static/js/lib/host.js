/**
 * How the pages reach Python: here, on the server that sent them. This is the one module that the
 * offline app replaces, with offline/js/host.js.
 */
import { ENGLISH, LANGUAGE } from "./language.js";

/**
 * @typedef {object} Sending
 * @property {string} route As OpenAPI spells it.
 * @property {string} address The route, with its path and query filled in.
 * @property {Record<string, string | number>} [path]
 * @property {Record<string, string>} [query]
 * @property {Blob | string} [body]
 * @property {Record<string, string>} headers
 * @property {AbortSignal} [signal]
 * @property {boolean} [slow] It prices a bet on cards, so nothing else should wait for it.
 */
/**
 * @typedef {{opened: () => void, message: (text: string) => void, closed: (code: number, reason: string) => void}} SocketListener
 * @typedef {{send: (text: string) => void, close: () => void}} Socket
 */

/** The name under which the list of its tables is kept. */
export const TABLES = /** @type {string} */ ("tables");

/** The server speaks English unless it is asked. @param {string} address */
function inLanguage(address) {
  if (LANGUAGE === ENGLISH) return address;
  return `${address}${address.includes("?") ? "&" : "?"}lang=${LANGUAGE}`;
}

/** @param {Sending} sending */
export function send({ address, body, headers, signal }) {
  return fetch(inLanguage(address), { method: body ? "POST" : "GET", body, headers, signal });
}

/**
 * What is sent before it opens is lost. Once closed from this side, it says no more.
 * @param {string} token @param {SocketListener} listener @returns {Socket}
 */
export function openSocket(token, listener) {
  const socket = new WebSocket(
    location.origin.replace("http", "ws") + inLanguage(`/api/tables/${token}/socket`),
  );
  socket.onopen = listener.opened;
  socket.onmessage = (event) => listener.message(event.data);
  socket.onclose = (event) => listener.closed(event.code, event.reason);
  return {
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      socket.onclose = socket.onmessage = socket.onopen = null;
      socket.close();
    },
  };
}

/** @param {string} token */
export function tableAddress(token) {
  return `/t/${token}`;
}

/** The token in this page's address. */
export function tableAsked() {
  return location.pathname.match(/^\/t\/([^/]+)/)?.[1];
}
