/** Offering a link, to be copied. */
import { button, field, h, openDialog } from "./dom.js";
import { speak } from "./notices.js";
import { say } from "./sentences.js";

/** A field that holds the link, and its button. @param {string} value */
export function linkToCopy(value, label = say("link", "Link")) {
  const box = h("input", { id: "link-text", readonly: true, value });
  const copy = button(say("copy-link", "Copy the link"), () => {
    box.select();
    // The clipboard API is missing over plain HTTP.
    const done = document.execCommand("copy")
      ? say("link-copied", "Copied")
      : say("link-selected", "Selected: now copy it");
    copy.textContent = done;
    speak(done);
  });
  return [field(label, box), copy];
}

/**
 * A link to this page.
 * @param {string} title @param {string} holds @param {string} ending Its query or fragment.
 */
export function offerLink(title, holds, ending) {
  const link = location.origin + location.pathname + ending;
  openDialog(title, h("p", {}, holds), ...linkToCopy(link))
    .querySelector("input")
    ?.select();
}
