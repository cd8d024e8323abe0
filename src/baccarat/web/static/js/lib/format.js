/** Numbers and times as they are shown. Money is whole cents here, and text on the wire. */
import { LANGUAGE } from "./language.js";

/** As in 1万 or 5천. @type {Record<string, number>} */
const UNITS = { 百: 100, 백: 100, 千: 1000, 천: 1000, 万: 10_000, 萬: 10_000, 만: 10_000 };

const MONEY = new Intl.NumberFormat(LANGUAGE, { minimumFractionDigits: 2 });

/** @param {string} amount */
export function cents(amount) {
  return Math.round(Number(amount) * 100);
}

/** @param {number} amount In cents. */
export function forServer(amount) {
  return (amount / 100).toFixed(2);
}

/** @param {number} amount In cents. With two decimals, as in the server's sentences. */
export function money(amount) {
  return MONEY.format(amount / 100).replace("-", "−");
}

/** @param {number} amount In cents. */
export function signed(amount) {
  return (amount > 0 ? "+" : "") + money(amount);
}

/** @param {number} share */
export function percent(share, places = 2) {
  return `${(share * 100).toFixed(places)}%`.replace("-", "−");
}

/** As in "25K" or "2.5万", and never rounded. @param {number} number */
export function compact(number) {
  return number.toLocaleString(LANGUAGE, { notation: "compact", maximumSignificantDigits: 12 });
}

/** A date with its time of day. @param {number} moment As from `Date.now()`. */
export function timeText(moment) {
  return new Date(moment).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
}

/** About how wide a label is, in ems, for drawing it in an SVG. @param {string} text */
export function emsOf(text) {
  const wide = /[\u2e80-\ud7af\uff01-\uff60]/; // Chinese, Japanese and Korean
  return sum([...text].map((letter) => (wide.test(letter) ? 1 : 0.62)));
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}

/**
 * An amount as it was typed, in the server's spelling; or "" if it is not one. A comma before one
 * or two digits marks the cents. "1.000" is refused, since to many people it is a thousand.
 * @param {string} text @param {boolean} signs Whether it may be zero or a loss.
 */
export function readAmount(text, signs = false) {
  const bare = text
    .normalize("NFKC")
    .trim()
    .replace(/[−ー]/, "-") // an input method gives ー, 。 and 、 for these three keys
    .replaceAll("。", ".")
    .replaceAll("、", ",")
    .replace(/^([-+]?)[$€£¥₩] ?| ?[$€£¥元円원]$/, "$1")
    .replace(/^[-+]?[1-9]\d{0,2}(,\d{3})+(?![\d,])/, (whole) => whole.replaceAll(",", ""))
    .replace(/^[-+]?[1-9]\d{0,2}(\.\d{3})+(?=,)/, (whole) => whole.replaceAll(".", ""))
    .replace(/^[-+]?[1-9]\d{0,2}([ ']\d{3})+(?=[.,]|$)/, (whole) => whole.replace(/[ ']/g, ""))
    .replace(",", ".")
    .replace(/^([-+]?\d+(?:\.\d{1,2})?) ?([百백千천万萬만])$/, (_, figure, unit) =>
      String((cents(figure) * UNITS[unit]) / 100),
    );
  const fits = /^[-+]?(\d{1,9}(\.\d{0,2})?|\.\d{1,2})$/.test(bare) && (signs || Number(bare) > 0);
  return fits ? forServer(cents(bare)) : "";
}

/** As it is stored. */
export function today() {
  return new Date().toLocaleDateString("sv"); // Sweden writes 2026-12-25
}
