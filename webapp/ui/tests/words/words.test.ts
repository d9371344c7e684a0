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

test.each(["en", "ru", "uk"])("the folders of words in %s are those that the screens ask for", (language) => {
  const screens = import.meta.glob<string>("../../src/**/*.svelte", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const lists = Object.values(screens).flatMap((source) => source.match(/(words=\{|Words = ).*/g) ?? []);
  const asked = [...lists.join().matchAll(/"(\w+)"/g)].map(([, folder]) => folder);
  const files = Object.keys(
    import.meta.glob(["../../../../locales/*/app/*/*.ftl", "../../../../locales/*/rules/*.ftl"]),
  );
  const folders = files
    .filter((path) => path.includes(`/${language}/`))
    .map((path) => path.split("/").at(-2));

  expect(new Set(folders)).toEqual(new Set(asked));
});
