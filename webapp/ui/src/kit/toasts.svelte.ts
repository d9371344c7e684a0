const SHOWN_MS = 3500;

export const toasted = $state({ text: "" });
let timer = 0;

/** Says something briefly, without getting in the way of a tap. */
export function toast(text: string): void {
  toasted.text = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (toasted.text = ""), SHOWN_MS);
}
