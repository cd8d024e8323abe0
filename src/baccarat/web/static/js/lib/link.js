/** Offering a link to this page, to be copied. */
import { button, field, h, openDialog } from "./dom.js";
import { toast } from "./notices.js";
import { showText } from "./redraw.js";
import { say } from "./sentences.js";

/** @param {string} title @param {string} holds @param {string} ending Its query or fragment. */
export function offerLink(title, holds, ending) {
  const value = location.origin + location.pathname + ending;
  const box = h("input", { id: "link-text", readonly: true, value });
  const copied = h("p", { role: "status" });
  const copy = async () => {
    box.select();
    await navigator.clipboard.writeText(value);
    showText(copied, say("design-link-copied", "Copied."));
  };
  openDialog(
    title,
    h("p", {}, holds),
    field(say("design-link-label", "Link"), box),
    // There is no clipboard over plain HTTP.
    navigator.clipboard && button(say("design-link-copy", "Copy"), () => copy().catch(toast)),
    copied,
  );
  box.select();
}
