import { onTestFinished } from "vitest";

/** Sends the app to the background, or brings it back. */
export function setHidden(hidden: boolean): void {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  onTestFinished(() => void Reflect.deleteProperty(document, "hidden"));
}
