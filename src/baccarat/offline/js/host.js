/** How the pages reach Python in the offline app. `make site` puts this in place of lib/host.js. */
import { RULE_SETS } from "#build";
import { MESSAGES } from "../../web/static/js/lib/language.js";
import { pageAddress } from "../../web/static/js/lib/pages.js";
import { askOrRecall } from "./answers.js";
import { engine, pricing } from "./engine.js";
import { keptParts, openTable, storeParts } from "./tables.js";

/** @import * as Served from "../../web/static/js/lib/host.js" */

/** Their answers are random, or are files. */
const NOT_RECALLED = ["/api/tables", "/api/drills/pose", "/api/records/write"];

export const TABLES = "device-tables";

/** @type {typeof Served.send} */
export async function send({ route, path, query, body = "", signal, slow }) {
  if (route === "/api/rules") return new Response(MESSAGES.rule_sets ?? RULE_SETS);
  const asked = {
    route,
    path,
    query: Object.fromEntries(new URLSearchParams(query)),
    kept: path && keptParts(`${path.token}`, path.number),
  };
  const line = slow ? pricing : engine;
  const { status, text, changes } =
    path || typeof body !== "string" || NOT_RECALLED.includes(route)
      ? await line.ask(asked, body, signal)
      : await askOrRecall(asked, body, signal, line);
  if (status === 201) storeParts(JSON.parse(text).token, changes);
  return new Response(text, { status });
}

/** @type {typeof Served.openSocket} */
export const openSocket = openTable;

/** @type {typeof Served.tableAddress} */
export function tableAddress(token) {
  return pageAddress("table", new URLSearchParams({ table: token }));
}

/** @type {typeof Served.tableAsked} */
export function tableAsked() {
  return new URLSearchParams(location.search).get("table") ?? undefined;
}
