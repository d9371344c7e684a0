import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ApiError } from "../../src/platform/api";
import { goHome, route } from "../../src/platform/route.svelte";
import { requests } from "../../src/tournaments/requests";
import { Tournament } from "../../src/tournaments/tournament.svelte";
import type { TournamentPage } from "../../src/wire";
import { fetchWords } from "../../src/words/words.svelte";
import { setHidden } from "../support/page";

beforeEach(() => fetchWords(["tournaments"]));

async function follow(fields: object = {}, closely = true) {
  const usual = { status: "open", starts_at: null, next_round_at: null, standings: [], tables: [] };
  const polls = vi.spyOn(requests, "page");
  polls.mockImplementation(
    async () => ({ ...usual, now: Date.now(), ...fields }) as unknown as TournamentPage,
  );
  const tournament = new Tournament("cup");
  onTestFinished(tournament.follow(closely));
  await vi.advanceTimersByTimeAsync(0);
  const pollsIn = async (ms: number) => {
    polls.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return polls.mock.calls.length;
  };
  return { tournament, polls, pollsIn };
}

test.each([
  [0, 30],
  [200, 10],
])("a tournament of %i is asked for %i times a minute", async (entrants, times) => {
  const { pollsIn } = await follow({ standings: Array(entrants).fill({}) });

  expect(await pollsIn(60_000)).toBe(times);
});

test("off its screen, a start that is hours away is asked for five times less", async () => {
  const { pollsIn } = await follow({ starts_at: Date.now() + 7200_000 }, false);

  expect(await pollsIn(60_000)).toBe(6);
});

test("a start is asked for just after it is due", async () => {
  const { pollsIn } = await follow({ starts_at: Date.now() + 100 });

  expect([await pollsIn(699), await pollsIn(1)]).toEqual([0, 1]);
});

test("a tournament that is over is asked for no more", async () => {
  expect(await (await follow({ status: "over" })).pollsIn(60_000)).toBe(0);
});

test("a hidden app does not ask, and does at once on coming back", async () => {
  const { polls, pollsIn } = await follow();

  setHidden(true);
  expect(await pollsIn(60_000)).toBe(0);
  setHidden(false);
  expect(polls).toHaveBeenCalledOnce();
});

test("in an outage the last page stays and the asking goes on, but not for what is missing", async () => {
  const { tournament, polls, pollsIn } = await follow();

  polls.mockRejectedValue(new ApiError(503, undefined, ""));
  expect([await pollsIn(4000), tournament.offline, tournament.page?.status]).toEqual([2, true, "open"]);
  polls.mockRejectedValue(new ApiError(404, undefined, ""));
  expect([await pollsIn(60_000), tournament.missing]).toEqual([1, true]);
});

test("an entrant is taken to their table once, so they can go back", async () => {
  const tables = [{ code: "mine", status: "playing" }];
  const { pollsIn } = await follow({
    status: "playing",
    round: 1,
    rounds: 3,
    tables,
    your_table: "mine",
    your_entry: "entered",
  });
  expect(route.table).toBe("mine");

  goHome();

  expect([await pollsIn(2000), route.table]).toEqual([1, null]);
});
