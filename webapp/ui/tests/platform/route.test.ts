import { expect, test, vi } from "vitest";
import { snapshot } from "../support/tables";

/** Loads the page at the address that Telegram first opened. The same `id` makes it a reload. */
function load(startParam: string | null, id = "launch") {
  history.replaceState(null, "", "/");
  vi.resetModules();
  vi.doMock("../../src/platform/bridge", () => ({ launch: { id, startParam, userId: 1 } }));
  return import("../../src/platform/route.svelte");
}

test("a table's link is an invitation", async () => {
  expect((await load("abc")).route).toMatchObject({ table: "abc", invited: true });
});

test.each([null, "../me", "a b", "a".repeat(65)])("%s is no code, and leads home", async (text) => {
  expect((await load(text)).route.table).toBeNull();
});

test.each([
  ["replay-abc", ["abc", null, null, null]],
  ["review-abc", [null, "abc", null, null]],
  ["tournament-abc", [null, null, "abc", null]],
  ["daily-tails", [null, null, null, "tails"]],
])("%s opens its own screen and no other", async (link, screens) => {
  const { replayedTable, reviewedTable, shownTournament, shownDaily } = await load(link);

  expect([replayedTable(), reviewedTable(), shownTournament(), shownDaily()]).toEqual(screens);
});

test("a link to a new table opens one for each launch, however often it is reloaded", async () => {
  const app = await load("new-cold");
  expect(app.route).toMatchObject({ table: null, newTableOf: "cold" });
  app.openTable("made");

  expect((await load("new-cold")).route).toMatchObject({ table: "made", newTableOf: null });
  expect((await load("new-cold", "later")).route).toMatchObject({ table: null, newTableOf: "cold" });
});

test("a reload keeps the table that one went to, and the tutorial's step", async () => {
  const app = await load("first");
  app.openTable("second");
  app.openTutorial(snapshot({ game: "cold" }));
  app.noteStep(4);

  const { route } = await load("first");

  expect(route).toMatchObject({ table: "second", invited: false, tutorial: { game: "cold" }, step: 4 });
});

test("a replay closes to where it was opened from", async () => {
  const app = await load("abc");

  app.openReplay("abc");
  app.closeReplay();

  expect(app.route.table).toBe("abc");
});

test.each([
  [{ tournament: "cup" }, "tournament-cup"],
  [{ retry_of: "game" }, "review-game"],
  [{}, null],
])("back from a table with %j is %s", async (fields, screen) => {
  const app = await load("abc");

  app.goBackFrom(snapshot(fields));

  expect(app.route.table).toBe(screen);
});
