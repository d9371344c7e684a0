// Every test has a clock that stands still, an empty device, English words, and no network.
import { afterEach, beforeEach, vi } from "vitest";
import { speak } from "../../src/words/words.svelte";

beforeEach(async () => {
  await speak("en");
  localStorage.clear();
  vi.useFakeTimers({ now: 1_000_000 });
  vi.stubGlobal("fetch", () => Promise.reject(new Error("No network")));
  vi.spyOn(console, "error").mockImplementation((...fault) => {
    throw new Error(fault.join(" "));
  });
});

afterEach(() => {
  vi.useRealTimers();
});
