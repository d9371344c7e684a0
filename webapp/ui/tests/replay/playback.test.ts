import { expect, test, vi } from "vitest";
import { Playback } from "../../src/replay/playback.svelte";
import type { Replay } from "../../src/wire";
import { snapshot } from "../support/tables";

const steps = [0, 1, 2, 2].map((round, index) => ({ round, events: [index], told: ["A line"] }));
const newPlayback = () => new Playback("code", { end: snapshot(), steps } as unknown as Replay);

test("a step forward moves, and a step back or a jump is still", () => {
  const playback = newPlayback();
  const newsAt = (step: number) => (playback.goTo(step), playback.table.news);

  expect([1, 3, 2].map(newsAt)).toEqual([[1], [], []]);
  expect(playback.table.events).toEqual([0, 1, 2]);
});

test("a round begins at its first step, and one past the last is the end", () => {
  const playback = newPlayback();

  expect([2, 3, 0].map((round) => (playback.goToRound(round), playback.index))).toEqual([2, 3, 0]);
});

test("playing stops at the end, and from there starts over", () => {
  const playback = newPlayback();

  playback.toggle();
  vi.runAllTimers();
  expect([playback.index, playback.playing]).toEqual([3, false]);
  playback.toggle();
  expect([playback.index, playback.playing]).toEqual([0, true]);
});
