// Of the 15 s that a fast game may keep a person waiting, 6 are the computers': see `test_speed.py`.
import { expect, test, vi } from "vitest";
import type { ColdTable } from "../../src/games/cold/cold";
import { countMs, DUEL_MS, show } from "../../src/games/cold/show";
import { showNews } from "../../src/games/tails/show";
import type { GameEvent, View } from "../../src/games/tails/wire";
import { Stage } from "../../src/table/motion.svelte";
import { LAST_LOOK_MS, tempoOf } from "../../src/table/tempo";
import { tableWith } from "../support/tables";

const MOTION_IN_A_GAME_MS = 9000;
const FAST = tempoOf({ fast: true });

/** When the last thing that a show sets in motion comes to rest, at the usual tempo. */
function lengthOf(play: (stage: Stage) => void): number {
  const ends = [0];
  const note = (_: string, __: unknown, { delay = 0, duration = 450 } = {}) => ends.push(delay + duration);
  play({ animate: note, arrive: note, fly: note, later() {}, catchUp() {} } as unknown as Stage);
  return Math.max(...ends);
}

test("nine rounds of Tails, each with a theft, are shown within their share", () => {
  const view = { players: [0, 1].map(() => ({ piles: [], resting: [], hand_size: 3 })) } as unknown as View;
  const shows: GameEvent[][] = [
    [{ type: "hunt_began" } as GameEvent],
    [
      { type: "bid_made", seat: 0, card: 5, value: 5 },
      { type: "round_won", round: 2, seat: 0, card: 5, flames: 2, thefts: [{ victim: 1, flames: 3 }] },
      { type: "round_began", round: 3, iguana: 1, flames: 2, leader: 0 },
    ],
  ];
  const round = shows.reduce((sum, news) => sum + lengthOf((stage) => showNews(news, stage, view)), 0);

  expect(round).toBeGreaterThan(1000);
  expect((9 * round + LAST_LOOK_MS) / FAST).toBeLessThanOrEqual(MOTION_IN_A_GAME_MS);
});

test("eight rounds of Cold Games, each with a hit, are shown within their share", () => {
  const { table } = tableWith<ColdTable>();
  const lasts = (...news: object[]) => lengthOf((stage) => show(news as ColdTable["news"], stage, table));
  const count = Math.max(countMs(), lasts({ type: "wands_shown" }));
  const duel = Math.max(DUEL_MS, lasts({ type: "duel", hits: [1] }));

  // The count takes the place of the call to begin.
  expect((8 * (count + duel) + LAST_LOOK_MS) / FAST).toBeLessThanOrEqual(MOTION_IN_A_GAME_MS);
});

test("a cue keeps in step with hurried motion", () => {
  const [stage, cue] = [new Stage(), vi.fn()];
  stage.tempo = FAST;

  stage.later(1000, cue);
  vi.advanceTimersByTime(1000 / FAST);

  expect(cue).toHaveBeenCalledOnce();
});
