/** The language switch: the masthead's, and a copy in any dialog that a visitor meets first. */
import { byId } from "./dom.js";
import { LANGUAGE } from "./language.js";
import { switchLanguage } from "./language-choice.js";

for (const place of document.querySelectorAll(".language")) {
  if (!place.id) place.append(...byId("language").cloneNode(true).childNodes);
  const menu = /** @type {HTMLSelectElement} */ (place.querySelector("select"));
  menu.value = LANGUAGE;
  menu.addEventListener("change", () => switchLanguage(menu.value));
}
