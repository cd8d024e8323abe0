/** The link for friends. */
import { address } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { linkToCopy } from "../lib/link.js";
import { say } from "../lib/sentences.js";

/** @import {Invitation} from "#server" */

const LOCAL_LINK = say("local-link", "Link, for another browser on this computer");

/** @param {string} token @param {Invitation} invitation */
export function invitationDialog(token, { url, advice, local }) {
  if (!url && !local) return [h("p", {}, advice)];
  return [
    url &&
      h("img", {
        class: "qr",
        src: address("/api/tables/{token}/invitation.svg", { path: { token } }),
        alt: say("link-as-code", "The link as a QR code"),
      }),
    h("p", {}, advice),
    ...(url ? linkToCopy(url) : linkToCopy(location.href, LOCAL_LINK)),
  ];
}
