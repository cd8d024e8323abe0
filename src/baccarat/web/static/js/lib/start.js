/** Every page's first script. It fetches the language's messages, and only then runs the others. */
import { chooseLanguage } from "./language-choice.js";
import { translate } from "./passages.js";

/** @import {Started} from "./language.js" */

const page = document.documentElement;

/** If the messages cannot be had, the page still works, in English. @param {string} language */
async function speak(language) {
  page.classList.add("translating");
  const folder = document.querySelector("meta[name=messages]")?.getAttribute("content");
  try {
    const messages = await (await fetch(`${folder}${language}.json`)).json();
    translate(page, messages.passages);
    /** @type {Started} */ (globalThis).spoken = { language, messages };
    page.lang = language;
  } finally {
    page.classList.remove("translating");
    run();
  }
}

function run() {
  for (const link of document.querySelectorAll("link[data-run]")) {
    const script = { type: "module", async: false, src: link.getAttribute("href") };
    document.head.append(Object.assign(document.createElement("script"), script));
  }
}

const options = document.querySelectorAll("#language option");
const language = chooseLanguage(Array.from(options, (each) => each.getAttribute("value") ?? ""));
if (language && language !== page.lang) speak(language);
else run();
