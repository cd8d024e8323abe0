/** Where the other pages are. The masthead knows, wherever they have been put. */

/** @typedef {"table" | "scoreboard" | "learn" | "train" | "odds" | "lab" | "backup"} Page */

/** @param {Page} page */
export function pageLink(page) {
  return /** @type {HTMLAnchorElement} */ (document.querySelector(`nav [data-page=${page}]`));
}

/** @param {Page} page @param {string | URLSearchParams} [query] */
export function pageAddress(page, query) {
  return pageLink(page).pathname + (query ? `?${query}` : "");
}
