// A board by the keyboard. A control takes part by naming its key in `aria-keyshortcuts`: a digit, or Enter.
import { tick } from "svelte";
import { t } from "../words/words.svelte";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const keyOf = (control: Element) => control.getAttribute("aria-keyshortcuts");
const keyed = () => [...document.querySelectorAll<HTMLElement>("main [aria-keyshortcuts]")];
const usable = () => keyed().filter((control) => !control.matches(":disabled, [aria-disabled=true]"));

/** Each choice that is open, with its key. A card that bears its own digit needs no more words. */
export const choicesInWords = () =>
  usable().map((control) => {
    const [key, what] = [keyOf(control)!, (control.querySelector(".unseen") ?? control).textContent.trim()];
    return what.split(".")[0] === key ? what : t("app-key", { key, what });
  });

/** A digit taps its control, and arrows walk the choices. Enter, with no button in focus, confirms or passes. */
export function pressKey(event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey, repeat } = event;
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
  const focused = document.activeElement as HTMLElement;
  if (key in STEPS) {
    const choices = usable();
    if (!choices.length) return;
    const from = choices.includes(focused) ? choices.indexOf(focused) : STEPS[key] > 0 ? -1 : 0;
    choices[(from + STEPS[key] + choices.length) % choices.length].focus();
  } else {
    const control = keyed().find((each) => keyOf(each) === key);
    if (!control || repeat || (key === "Enter" && focused.matches("button"))) return;
    control.focus();
    control.click();
    // Once a choice is whole, Enter is to confirm it.
    if (control.hasAttribute("aria-pressed")) {
      void tick().then(() =>
        usable()
          .find((each) => each.matches("[data-confirm]"))
          ?.focus(),
      );
    }
  }
  event.preventDefault();
}
