/** When the focused control goes away, the focus moves to the line that says what to do, not to the page's top. */
export function keepFocus(screen: HTMLElement): () => void {
  let held = false;
  const hold = () => (held = true);
  const observer = new MutationObserver(() => {
    const lost = document.activeElement?.matches("body, :disabled") ?? true;
    if (!held || !lost || !document.hasFocus()) return;
    const find = (selector: string) => screen.querySelector<HTMLElement>(selector);
    (find("dialog[open]") ?? find("[data-lesson]") ?? find("[data-prompt]"))?.focus({ preventScroll: true });
  });
  observer.observe(screen, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  screen.addEventListener("focusin", hold);
  return () => {
    observer.disconnect();
    screen.removeEventListener("focusin", hold);
  };
}
