/** Opening a dialog, once whatever it shows has been fetched. */
import { api } from "../lib/api.js";
import { browserKey } from "../lib/kept.js";
import { toast } from "../lib/notices.js";
import { choose, current } from "./store.js";

/** @import {Dialog} from "./state.js" */

/** prices.js asks for the rest. */
const QUICK = { quick: true };

let latest = 0;

/** @param {Dialog | Promise<Dialog>} coming */
async function show(coming) {
  const [asked, before] = [++latest, current().dialog?.name];
  try {
    const dialog = await coming;
    // A slow answer must not reopen what has been closed, nor cover a later choice.
    if (asked === latest && current().dialog?.name === before) choose({ dialog });
  } catch (error) {
    toast(error);
  }
}

/** @param {number} number */
export function openHistory(number) {
  const asked = { path: { token: current().token, number }, query: QUICK, key: browserKey() };
  const shoe = api("/api/tables/{token}/shoes/{number}/history", asked);
  return show(shoe.then((shoe) => ({ name: "history", shoe })));
}

/** @param {Exclude<Dialog["name"], "left">} name */
export function open(name) {
  const { token, table, ended } = current();
  const where = { path: { token } };
  switch (name) {
    case "history":
      return openHistory(ended?.number ?? table?.shoe.number ?? 1);
    case "odds":
      return show(
        api("/api/tables/{token}/odds", { ...where, query: QUICK }).then((odds) => ({
          name,
          odds,
        })),
      );
    case "invite":
      return show(
        api("/api/tables/{token}/invitation", where).then((invitation) => ({ name, invitation })),
      );
    case "shoes":
      return show(
        api("/api/tables/{token}/shoes", where).then(({ shoes }) => ({ name, closed: shoes })),
      );
    default:
      return show({ name });
  }
}

export function close() {
  choose({ dialog: null });
}
