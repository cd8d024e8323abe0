/** The link for friends. */
import { address } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { speak } from "../lib/notices.js";
import { say } from "../lib/sentences.js";

/** @import {Invitation} from "#server" */

/** @param {string} token @param {Invitation} invitation */
export function invitationDialog(token, { url, advice, local }) {
  if (!url && !local) return [h("p", {}, advice)];
  const link = h("input", { readonly: true, value: url ?? location.href });
  const copy = button(say("copy-link", "Copy the link"), () => {
    link.select();
    // The clipboard API is missing over plain HTTP.
    const done = document.execCommand("copy")
      ? say("link-copied", "Copied")
      : say("link-selected", "Selected: now copy it");
    copy.textContent = done;
    speak(done);
  });
  return [
    url &&
      h("img", {
        class: "qr",
        src: address("/api/tables/{token}/invitation.svg", { path: { token } }),
        alt: say("link-as-code", "The link as a QR code"),
      }),
    h("p", {}, advice),
    h(
      "label",
      { class: "field" },
      url ? say("link", "Link") : say("local-link", "Link, for another browser on this computer"),
      link,
    ),
    copy,
  ];
}
