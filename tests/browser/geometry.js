/** Everything in `root` that overlaps, is clipped, is out of reach or is too small, in words. */
(root) => {
  const faults = [];
  const name = (node) =>
    `${node.id ? `#${node.id}` : (node.className?.baseVal ?? node.className)} "${node.textContent.trim().slice(0, 24)}"`;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen") &&
    !(element.matches(".if-room") && element.offsetTop > element.parentElement.offsetTop + 20);
  const within = (inner, outer, axes = "xy") =>
    (!axes.includes("x") || (inner.left >= outer.left - 1 && inner.right <= outer.right + 1)) &&
    (!axes.includes("y") || (inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const scrollsDown = (each) =>
    /auto|scroll/.test(getComputedStyle(each).overflowY) && each.scrollHeight > each.clientHeight;
  const scrollers = new Map();
  const scroller = (element) => {
    if (element && !scrollers.has(element))
      scrollers.set(element, scrollsDown(element) ? element : scroller(element.parentElement));
    return scrollers.get(element);
  };

  // The pieces: each line of text, and each picture.
  const pieces = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || element.closest("svg, option") || !shown(element))
      continue;
    const style = getComputedStyle(element);
    if (parseFloat(style.fontSize) < 11) faults.push(`small print: ${name(element)}`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    // A name or a list may end in an ellipsis, since a tap shows it whole.
    const boxes =
      style.textOverflow === "ellipsis" ? element.getClientRects() : range.getClientRects();
    for (const { x, y, width, height } of boxes)
      pieces.push({ element, box: new DOMRect(x, y + height * 0.2, width, height * 0.6) });
  }
  for (const element of root.querySelectorAll(
    ".card, .chip-stack, label > .chip, .road-window, #shoe",
  ))
    if (shown(element)) pieces.push({ element, box: element.getBoundingClientRect() });

  for (const { element, box } of pieces) {
    const list = scroller(element);
    const holder = element.closest(".seat, button, .hand, .stage, li, .figures div, .roads");
    if (!within(box, list?.getBoundingClientRect() ?? screen, list ? "x" : "xy"))
      faults.push(`clipped: ${name(element)}`);
    else if (holder && !within(box, holder.getBoundingClientRect()))
      faults.push(`spills out of ${name(holder)}: ${name(element)}`);
  }

  const controls = [...root.querySelectorAll("button, a, input, select, summary")].filter(shown);
  const overlaps = (things) =>
    things.forEach(({ element, box }, n) => {
      for (const other of things.slice(n + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across <= 1 || down <= 1) continue;
        const fanned = element.closest(".burn") && other.element.closest(".burn");
        if (!fanned && scroller(element) === scroller(other.element))
          faults.push(`overlap: ${name(element)} and ${name(other.element)}`);
      }
    });
  overlaps(pieces);
  overlaps(controls.map((element) => ({ element, box: element.getBoundingClientRect() })));

  const scrolled = new Set(controls.map(scroller).filter(Boolean));
  for (const control of controls) {
    if (scroller(control)) control.scrollIntoView({ block: "center" });
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const least = control.matches(".spot, .actions *, #turn") ? 40 : 28;
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!within(box, screen) || !(control.closest("label") ?? control).contains(hit))
      faults.push(`out of reach: ${name(control)}`);
    if (Math.min(box.width, box.height) < least - 0.5 && !control.matches("li > a"))
      faults.push(`too small to tap: ${name(control)}`);
  }
  for (const list of scrolled) list.scrollTop = 0;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight)
    faults.push("the page scrolls");
  return faults;
};
