/** Which language a page is in: the address's, this tab's, the switch's, or else the browser's. */
import { keep, recall } from "./kept.js";

const FOR_THIS_TAB = "baccarat.language";

/** @param {string[]} offered */
export function chooseLanguage(offered) {
  const address = new URL(location.href);
  const asked = nearest([address.searchParams.get("lang")], offered);
  // It leaves the address, so that a link copied from there opens in each friend's own language.
  if (address.searchParams.has("lang") && (!asked || keepForThisTab(asked))) {
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  }
  const wanted = [asked, keptForThisTab(), recall("language", ""), ...navigator.languages];
  return nearest(wanted, offered);
}

/** The page is loaded again, since every page outlasts that. @param {string} language */
export function switchLanguage(language) {
  keep("language", language);
  const address = new URL(location.href);
  address.searchParams.set("lang", language); // it may be all that can hold the choice
  history.replaceState(history.state, "", address);
  location.reload();
}

/**
 * The first that is offered. "zh-TW" is "zh-Hant", and "ko-KR" is "ko".
 * @param {unknown[]} wanted @param {string[]} offered
 */
export function nearest(wanted, offered) {
  return wanted.flatMap(tagsOf).find((tag) => offered.includes(tag));
}

/** @param {unknown} locale */
function tagsOf(locale) {
  try {
    const { language, script } = new Intl.Locale(
      String(locale ?? "").replaceAll("_", "-"),
    ).maximize();
    return [`${language}-${script}`, language];
  } catch {
    return [];
  }
}

/** @param {string} language @returns {boolean} False where storage is blocked. */
function keepForThisTab(language) {
  try {
    sessionStorage.setItem(FOR_THIS_TAB, language);
    return true;
  } catch {
    return false;
  }
}

function keptForThisTab() {
  try {
    return sessionStorage.getItem(FOR_THIS_TAB);
  } catch {
    return null;
  }
}
