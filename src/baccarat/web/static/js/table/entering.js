/** Going to a table. */
import { paragraph, say } from "../lib/sentences.js";
import { connect } from "./connection.js";
import { receive } from "./playback.js";
import { dispatch } from "./store.js";
import { forgetTable, visited } from "./tables.js";

const LOST = say("connection-lost", "The connection to the server is lost.");

/** @param {string} token @param {(reason: string) => void} missing Told if there is no such table. */
export function enter(token, missing) {
  dispatch({ type: "enter", token, left: visited().find((each) => each.token === token)?.left });
  connect({
    message: receive,
    lost(reason) {
      const lost = paragraph(reason || LOST, say("trying-again", "Trying again…"));
      dispatch({ type: "connection", lost });
    },
    missing(reason) {
      forgetTable(token);
      dispatch({ type: "enter", token: "" });
      missing(reason);
    },
  });
}
