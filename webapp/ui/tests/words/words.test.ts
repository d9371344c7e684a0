import { expect, test, vi } from "vitest";
import { canSay, duration, fetchWords, guessLanguage, speak, t } from "../../src/words/words.svelte";

test.each([
  ["uk-UA", "uk"],
  ["RU_ru", "ru"],
  ["de", "en"],
  ["", "en"],
])("a phone set to '%s' is spoken to in %s", (tag, language) => {
  expect(guessLanguage(tag)).toBe(language);
});

test("a lazy part's words come when it asks, and follow a change of language", async () => {
  const id = "app-tournament-new";
  expect(canSay(id)).toBe(false);

  await fetchWords(["tournaments"]);
  await speak("uk");

  expect(t(id)).toMatch(/турнір/i);
  expect(document.documentElement.lang).toBe("uk");
});

test("a missing message is logged, and stops nothing", () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});

  expect(t("no-such")).toBe("no-such");
  expect(log).toHaveBeenCalledWith("Cannot say no-such");
});

test("a duration takes its largest whole unit, but one minute is told in seconds", () => {
  expect([30, 60, 90, 300, 7200].map(duration)).toEqual(["30 s", "60 s", "90 s", "5 min", "2 h"]);
});
