/**
 * A design holds its words, such as "push" and "hearts", in English, so that it is the same on any
 * page. A field shows them translated. Nothing here touches the page.
 */

/** @typedef {Record<string, string>} Words Each one's translation, by its English. */

/** @param {string} text @param {Words} words */
export function translated(text, words) {
  return swapWords(text, new Map(Object.entries(words)));
}

/** @param {string} text @param {Words} words */
export function inEnglish(text, words) {
  return swapWords(text, new Map(Object.entries(words).map(([english, word]) => [word, english])));
}

/** Only whole words, and the longest first. @param {string} text @param {Map<string, string>} swaps */
function swapWords(text, swaps) {
  if (!swaps.size) return text;
  const any = [...swaps.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"))
    .join("|");
  const whole = new RegExp(`(?<!\\p{L})(?:${any})(?!\\p{L})`, "gu");
  return text.replace(whole, (word) => swaps.get(word) ?? word);
}
