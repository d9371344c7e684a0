// What is wrong with a layout, in words. Empty if nothing is. A turn must fit; other screens `mayScroll`.
export default (main, mayScroll = false) => {
  const faults = [];
  const name = (element) => (element.ariaLabel || element.textContent).trim().slice(0, 40);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, [inert]");
  const isScroller = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  /** What an element moves with: the box that scrolls it, or the bar that stays put. */
  const layerOf = (element) =>
    !mayScroll || !element
      ? null
      : isScroller(element) || getComputedStyle(element).position === "sticky"
        ? element
        : layerOf(element.parentElement);
  const isOnScreen = (box) =>
    box.left >= -0.5 && box.top >= -0.5 && box.right <= innerWidth + 0.5 && box.bottom <= innerHeight + 0.5;

  for (const element of [document.documentElement, main, ...main.querySelectorAll("*")]) {
    const scrolls = element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflow);
    const spills = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    const mayDoSo = mayScroll && element !== document.documentElement && (element.scrollWidth <= element.clientWidth + 1 || element.matches("[data-sideways]"));
    if (scrolls && spills && !mayDoSo) faults.push(`scrolls: ${element.tagName}`);
  }

  for (const button of [...main.querySelectorAll("button")].filter(isShown)) {
    if (mayScroll) button.scrollIntoView({ block: "center" });
    const box = button.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(button)}`);
    if (!isOnScreen(box)) faults.push(`off the screen: ${name(button)}`);
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!button.disabled && !button.contains(onTop)) faults.push(`covered: ${name(button)}`);
  }

  const texts = [];
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.data.trim();
    const element = walker.currentNode.parentElement;
    if (!text || !isShown(element)) continue;
    if (mayScroll && parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(`tiny: ${text}`);
    const layer = layerOf(element);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left: line.left, right: line.right, top: line.top + line.height / 4, bottom: line.bottom - line.height / 4 };
      for (let frame = element; frame !== main && frame !== layer; frame = frame.parentElement) {
        const style = getComputedStyle(frame);
        if (style.overflow === "visible") continue;
        const edge = frame.getBoundingClientRect();
        if (style.textOverflow === "ellipsis") box.right = Math.min(box.right, edge.right);
        const isInside = box.left >= edge.left - 1 && box.right <= edge.right + 1 && box.top >= edge.top - 1 && box.bottom <= edge.bottom + 1;
        if (!isInside && box.left < box.right) faults.push(`cut off: ${text}`);
      }
      if (box.left < box.right) texts.push({ text, element, layer, box });
    }
  }
  texts.forEach((one, index) => {
    if (!one.layer && !isOnScreen(one.box)) faults.push(`off the screen: ${one.text}`);
    for (const other of texts.slice(index + 1)) {
      const width = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const height = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (one.element !== other.element && one.layer === other.layer && width > 1 && height > 1) faults.push(`overlap: ${one.text} / ${other.text}`);
    }
  });
  return faults;
};
