// What is wrong with the layout of a turn, in words. Empty if nothing is.
// Large text may make it scroll up and down (`mayScroll`), but must follow the reader's size.
export default (main, options) => {
  const mayScroll = options?.mayScroll ?? false;
  const faults = [];
  const name = (element) => (element.ariaLabel || element.textContent).trim().slice(0, 40);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, [inert]");
  const least = 0.75 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const scrollerOf = (element) =>
    !element ? null : /auto|scroll/.test(getComputedStyle(element).overflowY) ? element : scrollerOf(element.parentElement);
  /** A bar that stays put has the rest pass under it. */
  const layerOf = (element) =>
    !element || element === scrollerOf(element) || getComputedStyle(element).position === "sticky" ? element : layerOf(element.parentElement);
  const isOnScreen = (box, element) =>
    box.left >= -0.5 && box.right <= innerWidth + 0.5 &&
    ((mayScroll && scrollerOf(element)) || (box.top >= -0.5 && box.bottom <= innerHeight + 0.5));

  for (const element of [document.documentElement, main, ...main.querySelectorAll("*")]) {
    const scrolls = element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflow);
    const isLong = element.scrollHeight > element.clientHeight + 1 && !(mayScroll && main.contains(element));
    const spills = isLong || element.scrollWidth > element.clientWidth + 1;
    if (scrolls && spills && !element.matches("ol[tabindex], [data-sideways]")) faults.push(`scrolls: ${element.tagName}`);
  }

  for (const button of [...main.querySelectorAll("button")].filter(isShown)) {
    if (mayScroll) button.scrollIntoView({ block: "center" });
    if (main.scrollLeft) faults.push(`off the screen: ${name(button)}`);
    const box = button.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(button)}`);
    if (!isOnScreen(box, button)) faults.push(`off the screen: ${name(button)}`);
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!button.disabled && !button.contains(onTop)) faults.push(`covered: ${name(button)}`);
  }

  const texts = [];
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.data.trim();
    const element = walker.currentNode.parentElement;
    if (!text || !isShown(element) || element.closest("ol[tabindex], [data-sideways]")) continue;
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    if (parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b) < least - 0.01) faults.push(`small text: ${text}`);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left: line.left, right: line.right, top: line.top + line.height / 4, bottom: line.bottom - line.height / 4 };
      let isLifted = false;
      for (let frame = element; frame !== main; frame = frame.parentElement) {
        const style = getComputedStyle(frame);
        // What is placed absolutely escapes the frames that do not place it.
        if (isLifted && style.position === "static") continue;
        isLifted = style.position === "absolute";
        if (style.overflow === "visible") continue;
        const edge = frame.getBoundingClientRect();
        if (style.textOverflow === "ellipsis") box.right = Math.min(box.right, edge.right);
        const isLevel = (mayScroll && frame === scrollerOf(element)) || (box.top >= edge.top - 1 && box.bottom <= edge.bottom + 1);
        const isInside = box.left >= edge.left - 1 && box.right <= edge.right + 1 && isLevel;
        if (!isInside && box.left < box.right) faults.push(`cut off: ${text}`);
      }
      if (box.left < box.right) texts.push({ text, element, box });
    }
  }
  texts.forEach((one, index) => {
    if (!isOnScreen(one.box, one.element)) faults.push(`off the screen: ${one.text}`);
    for (const other of texts.slice(index + 1)) {
      const width = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const height = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      const isApart = mayScroll && width > 1 && height > 1 && layerOf(one.element) !== layerOf(other.element);
      if (one.element !== other.element && width > 1 && height > 1 && !isApart) faults.push(`overlap: ${one.text} / ${other.text}`);
    }
  });
  return faults;
};
