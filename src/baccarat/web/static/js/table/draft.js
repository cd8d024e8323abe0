/** What is filled in at the lobby. It stays with its tab, through a reload or a change of language. */

/** @typedef {Record<string, string | boolean>} Draft */

/** @param {HTMLInputElement} input */
function isTicked(input) {
  return input.type === "radio" || input.type === "checkbox";
}

/** @param {HTMLInputElement} input */
function keyOf(input) {
  return input.id || (isTicked(input) ? `${input.name}=${input.value}` : input.name);
}

/** @param {Draft | undefined} lobby */
function keepInTab(lobby) {
  history.replaceState({ ...history.state, lobby }, "");
}

/** @param {Element} form */
export function keepDraft(form) {
  const inputs = Array.from(form.querySelectorAll("input"));
  const now = inputs.map((each) => [keyOf(each), isTicked(each) ? each.checked : each.value]);
  keepInTab({ ...history.state?.lobby, ...Object.fromEntries(now) });
}

export function dropDraft() {
  keepInTab(undefined);
}

/** A fold with something in it is opened. @param {Element} part */
export function restoreDraft(part) {
  for (const input of part.querySelectorAll("input")) {
    const kept = history.state?.lobby?.[keyOf(input)];
    if (kept !== undefined)
      Object.assign(input, isTicked(input) ? { checked: kept } : { value: kept });
    const fold = input.closest("details");
    if (kept && fold) fold.open = true;
  }
}

/** The values of the boxes of this name that were ticked. @param {string} name */
export function tickedInDraft(name) {
  const draft = Object.entries(history.state?.lobby ?? {});
  return draft
    .filter(([key, ticked]) => ticked && key.startsWith(`${name}=`))
    .map(([key]) => key.slice(name.length + 1));
}
