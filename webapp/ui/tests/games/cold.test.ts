import { describe, expect, test } from "vitest";
import { adjustAim, type ColdTable, isOfferDue, leads, ownAim, whyNotNow } from "../../src/games/cold/cold";
import { followsDeal } from "../../src/games/cold/deal";
import { lastOutcome } from "../../src/games/cold/outcome";
import { statusOf } from "../../src/games/cold/status";
import { tell } from "../../src/games/cold/tell";
import type { Duel, GameEvent, View } from "../../src/games/cold/wire";
import { nameOf, tableWith } from "../support/tables";

const QUIET: Duel = { type: "duel", round: 1, surrendered: [], wasted: [], shown: [], hits: [], sharers: [] };
const took = (seat: number, points: number): GameEvent => ({ type: "took", seat, points });
const at = (view: object) =>
  tableWith<ColdTable>({ view: { own: { seat: 0 }, freeze_limit: 3, ...view } }).table;

describe("choosing", () => {
  test("an aim is made of a target and a card, and either can be changed alone", () => {
    const table = at({ phase: "aim" });

    for (const part of [{ target: 1 }, { card: "attack" as const }, { target: 2 }]) adjustAim(table, part);

    expect(ownAim(table)).toEqual({ target: 2, card: "attack" });
  });

  test.each([
    [{ sharers: [0] }, [1, 0], "You have a share. Wait for your turn."],
    [{ sharers: [0] }, [1], "You have taken your share."],
    [{ hits: [0] }, [1], "You were hit, so you have no share this round."],
    [{ surrendered: [0] }, [1], "You surrendered, so you have no share this round."],
    [{ wasted: [0] }, [1], "Your target surrendered, so you have no share this round."],
    [{}, [1], "You are frozen out. Stay and see who wins."],
  ])("after %j, with %j to take, a tap on the row says why not", (duel, queue, why) => {
    expect(whyNotNow(at({ phase: "sharing", duel: { ...QUIET, ...duel }, queue }))).toBe(why);
  });

  test("the standing order is offered when the turn comes round again, until a sharing is tapped through", () => {
    const isDue = (...events: GameEvent[]) =>
      isOfferDue(tableWith<ColdTable>({ view: { phase: "sharing", own: { seat: 0 } }, events }).table);
    const mine = took(0, 5);

    expect(isDue(QUIET, took(1, 5))).toBe(false);
    expect(isDue(QUIET, mine, took(1, 5))).toBe(true);
    expect(isDue(QUIET, mine, mine, mine, QUIET, mine)).toBe(false);
  });

  test("whoever is out does not lead, and nobody does while all are level", () => {
    const leaders = (...players: object[]) => [0, 1, 2].filter((seat) => leads({ players } as View, seat));

    expect(leaders({ points: 9, out: true }, { points: 5 }, { points: 1 })).toEqual([1]);
    expect(leaders({ points: 2 }, { points: 2 }, { points: 2 })).toEqual([]);
  });

  test("a wand that points at you is told before your own target", () => {
    const status = (target: number) =>
      statusOf(at({ phase: "stance", players: [{ target: 1 }, { target }] }), 1, null);

    expect([status(0)?.text, status(2)?.text]).toEqual(["Aims at you!", "Your target"]);
  });
});

describe("telling", () => {
  test("a duel tells who gave up, each card shown, and who shares", () => {
    const duel: Duel = {
      ...QUIET,
      surrendered: [2],
      shown: [{ seat: 0, target: 1, card: "attack" }],
      sharers: [0],
    };

    expect(tell(duel, nameOf, [duel])).toEqual([
      "The duel of round 1",
      "Eve surrenders",
      "Ann → Bob: Attack",
      "In the sharing: Ann",
    ]);
    expect(tell(QUIET, nameOf, [QUIET])).toEqual(["The duel of round 1", "Nobody has a share"]);
  });

  test("whoever aimed at somebody who surrendered is named, by the wands of that duel", () => {
    const wands = (...targets: number[]): GameEvent => ({ type: "wands_shown", targets });
    const duel: Duel = { ...QUIET, surrendered: [2] };

    const lines = tell(duel, nameOf, [wands(2, 0, 1), duel, wands(1, 2, 0), QUIET]);

    expect(lines.filter((line) => line.includes("→"))).toEqual([
      "Ann → Eve: the target surrendered, so the card is not shown",
    ]);
  });

  test("gains are added up since the last duel", () => {
    const wands: GameEvent = { type: "wands_shown", targets: [1, 0, 0] };

    expect(lastOutcome([wands, QUIET, took(1, 9), wands, QUIET, took(0, 2), took(0, 3)])?.gains).toEqual([
      5, 0, 0,
    ]);
  });
});

describe("the deal", () => {
  const deal = { points: [1, 1, 1, 2, 2, 3, 4, 4, 4, 5, 5, 5] };
  const follows = (row: number[]) =>
    followsDeal(deal, [
      { type: "row_dealt", round: 1, row: [3, 2, 2, 1, 1, 1] },
      ...[3, 2, 2, 1, 1].map((points) => took(0, points)),
      { type: "row_dealt", round: 2, row },
    ]);

  test("a row is the next six cards, alone or with what was left", () => {
    expect(follows([5, 5, 5, 4, 4, 4])).toBe(true);
    expect(follows([5, 5, 5, 4, 4, 4, 1])).toBe(true);
    expect(follows([5, 5, 5, 4, 4, 4, 3])).toBe(false);
  });
});
