/** The language switch: the masthead's, and a copy in any dialog that a visitor meets first. */
import { api } from "./api.js";
import { byId } from "./dom.js";
import { LANGUAGE } from "./language.js";
import { switchLanguage } from "./language-choice.js";
import { toast } from "./notices.js";

for (const place of document.querySelectorAll(".language")) {
  if (!place.id) place.append(...byId("language").cloneNode(true).childNodes);
  const menu = /** @type {HTMLSelectElement} */ (place.querySelector("select"));
  menu.value = LANGUAGE;
  menu.addEventListener("change", async () => {
    try {
      await api("/api/rules", {}); // with the server gone, a reload would lose the page
      switchLanguage(menu.value);
    } catch (error) {
      menu.value = LANGUAGE;
      toast(error);
    }
  });
}
