/** A table for one. The engine deals, and this browser stores it: see offline/saved.py. */
import { forget, keep, recall } from "../../web/static/js/lib/kept.js";
import { askOrRecall } from "./answers.js";
import { engine } from "./engine.js";

/** @import {Socket, SocketListener} from "../../web/static/js/lib/host.js" */

const SOCKET = "/api/tables/{token}/socket";
const [NO_SUCH_TABLE, TRY_LATER] = [4404, 1013];
const QUIET_MS = 200;

/** @param {string} token @param {string | number} part */
function nameOf(token, part) {
  return `table.1.${token}${part === "table" ? "" : `.${part}`}`;
}

/**
 * The table, and one closed shoe.
 * @param {string} token @param {string | number} [number] By default, the latest.
 */
export function keptParts(token, number) {
  const table = recall(nameOf(token, "table"), /** @type {{closed?: number[][]} | null} */ (null));
  const shoe = number ?? table?.closed?.[0]?.[0] ?? 0;
  return { table: table ?? undefined, [shoe]: recall(nameOf(token, shoe), undefined) };
}

/** A closed shoe goes in before the table that lists it. @param {string} token @param {string} changes */
export function storeParts(token, changes) {
  const { table, ...shoes } = JSON.parse(changes);
  for (const [part, content] of Object.entries({ ...shoes, table })) {
    if (content === null) forget(nameOf(token, part));
    else if (content) keep(nameOf(token, part), content);
  }
}

/** @param {string} token @param {string} order */
async function obey(token, order) {
  for (;;) {
    const { table } = keptParts(token);
    const answer = await engine.ask({ route: SOCKET, kept: { table } }, order);
    // Another tab may have played meanwhile.
    if (JSON.stringify(keptParts(token).table) !== JSON.stringify(table)) continue;
    storeParts(token, answer.changes);
    return answer;
  }
}

/** @param {string} token @param {SocketListener} listener @returns {Socket} */
export function openTable(token, listener) {
  let [open, turn, quiet] = [true, Promise.resolve(), 0];
  const whole = () => {
    const asked = { route: SOCKET, kept: keptParts(token) };
    return askOrRecall(asked);
  };

  /** @param {() => Promise<Answered>} work */
  function inTurn(work) {
    turn = turn.then(async () => {
      const answer = open && (await work());
      if (!answer || !open) return;
      const said = JSON.parse(answer.text);
      if (answer.status === 200) for (const each of said) listener.message(JSON.stringify(each));
      else listener.closed(answer.status === 404 ? NO_SUCH_TABLE : TRY_LATER, said.detail);
    });
  }

  /** @param {StorageEvent} event */
  function followOtherTab({ key }) {
    if (key?.endsWith(nameOf(token, "table"))) inTurn(whole);
  }

  addEventListener("storage", followOtherTab);
  let opened = false;
  queueMicrotask(() => {
    opened = true;
    if (open) listener.opened();
  });
  return {
    send(text) {
      const { type } = JSON.parse(text);
      if (!opened || type === "bend") return;
      if (type === "ping") return listener.message('{"type": "pong"}');
      if (type === "hello") return inTurn(whole);
      inTurn(async () => {
        const answer = await obey(token, text);
        clearTimeout(quiet);
        quiet = setTimeout(whole, QUIET_MS); // to be recalled when the app is next opened
        return answer;
      });
    },
    close() {
      open = false;
      removeEventListener("storage", followOtherTab);
    },
  };
}
