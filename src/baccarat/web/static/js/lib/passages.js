/**
 * Translating the text that stands in the HTML. A passage is a run of text, with any emphasis in
 * it, or one of a few attributes. scripts/languages/passages.py finds the same ones.
 */

const ATTRIBUTES = ["aria-label", "placeholder", "title"];
const EMPHASIS = /<(em|strong|code)>(.*?)<\/\1>/;

/** @param {Element} element @param {Record<string, string>} passages */
export function translate(element, passages) {
  for (const name of ATTRIBUTES) {
    const translation = passages[element.getAttribute(name) ?? ""];
    if (translation) element.setAttribute(name, translation);
  }
  /** @type {ChildNode[][]} */
  const runs = [[]];
  for (const child of element.childNodes) {
    if (child instanceof Text || (child instanceof Element && isEmphasis(child)))
      runs.at(-1)?.push(child);
    else runs.push([]);
    if (child instanceof Element) translate(child, isEmphasis(child) ? {} : passages);
  }
  for (const run of runs) replace(run, passages);
}

/** @param {Element} element */
function isEmphasis(element) {
  return element.matches("em, strong, code");
}

/** @param {ChildNode[]} run @param {Record<string, string>} passages */
function replace(run, passages) {
  const written = run.map((node) => (node instanceof Element ? node.outerHTML : node.textContent));
  const english = written.join("").replace(/\s+/g, " ");
  const translation = passages[english.trim()];
  if (!translation) return;
  run[0].before(...nodesOf(english.replace(english.trim(), () => translation)));
  for (const node of run) node.remove();
}

/** Emphasis is all the markup that a translation can hold. @param {string} text @returns {(Node | string)[]} */
function nodesOf(text) {
  const found = EMPHASIS.exec(text);
  if (!found) return [text];
  const [whole, tag, textContent] = found;
  const emphasis = Object.assign(document.createElement(tag), { textContent });
  return [text.slice(0, found.index), emphasis, ...nodesOf(text.slice(found.index + whole.length))];
}
