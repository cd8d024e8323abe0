/** Notes in `allText` whatever a page has shown or told a screen reader, once it has its language. */
const ATTRIBUTES = ["aria-label", "aria-valuetext", "alt", "label", "placeholder", "title"];

globalThis.allText = new Set();

function note(node) {
  const element = node instanceof Element ? node : node.parentElement;
  for (const name of ATTRIBUTES) allText.add(element?.getAttribute(name) ?? "");
  if (element?.closest("[translate=no], noscript, script, style")) return;
  if (node instanceof Text) allText.add(node.data);
  node.childNodes.forEach(note);
}

new MutationObserver((changes) => {
  if (document.documentElement.lang === "en") return;
  for (const { type, target, addedNodes } of changes)
    for (const node of type === "childList" ? addedNodes : [target])
      if (node.isConnected) note(node);
}).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: [...ATTRIBUTES, "lang"],
});
