import { describe, expect, test } from "vitest";
import { followsDeal } from "../../src/games/tails/deal";
import { chosenCards, JOKER, lastSwing, loot, passers } from "../../src/games/tails/tails";
import type { TailsTable } from "../../src/games/tails/tails";
import { tell } from "../../src/games/tails/tell";
import type { GameEvent, RoundWon, View } from "../../src/games/tails/wire";
import { promptOf } from "../../src/games/tails/words";
import { nameOf, tableWith } from "../support/tables";

const pass = (seat: number): GameEvent => ({ type: "passed", seat });
const bid = (seat: number, card: number, value = card): GameEvent => ({
  type: "bid_made",
  seat,
  card,
  value,
});
const round = (round: number, iguana = 1): GameEvent => ({
  type: "round_began",
  round,
  iguana,
  flames: 1,
  leader: 0,
});
const draw = (card: number): GameEvent => ({ type: "trickster_drew", card });
const theft: RoundWon = {
  type: "round_won",
  round: 2,
  seat: 0,
  card: 5,
  flames: 1,
  thefts: [{ victim: 1, flames: 3 }],
};
const at = (view: object, fields = {}) => tableWith<TailsTable>({ view, ...fields }).table;

describe("choosing", () => {
  test.each([
    ["exact", [4], "Bid exactly 4, or pass"],
    ["raise", [5, JOKER], "Bid 4 or higher, or pass"],
    ["raise", [JOKER], "Bid your joker, or pass"],
    ["raise", [], "You have nothing to bid, so pass"],
  ])("under %s, with %j to bid, the line says: %s", (bidding, cards, asked) => {
    const legal = [...cards.map((card) => ({ type: "bid", card })), { type: "pass" }];

    expect(promptOf(at({ phase: "hunt", options: { bidding }, needed: 4 }, { legal }))).toBe(asked);
  });

  test("a number steals what others guard with it, also with a joker that stands for it", () => {
    const piles = [
      [{ guard: 5, flames: 1 }],
      [
        { guard: 5, flames: 2 },
        { guard: 6, flames: 8 },
      ],
      [{ guard: JOKER, stands_for: 5, flames: 4 }],
    ];

    expect(loot({ players: piles.map((piles) => ({ piles })) } as View, 0, 5)).toEqual({
      victims: [1, 2],
      flames: 6,
    });
  });

  test("the cards in play are the draft while one chooses, and the hand after that", () => {
    const [view, draft] = [{ phase: "pick", own: { seat: 0, hand: [7] } }, { cards: [2, 3] }];

    expect(chosenCards(at({ ...view, to_move: [0] }, { draft }))).toEqual([2, 3]);
    expect(chosenCards(at({ ...view, to_move: [1] }, { draft }))).toEqual([7]);
  });

  test("a pass is marked until that seat bids or the round ends", () => {
    expect(passers(at({}, { events: [pass(2), round(2), pass(0), pass(1), bid(0, 3)] }))).toEqual([1]);
  });

  test("a round's gains and losses are on show until the next hunt", () => {
    const swings = (phase: string) =>
      [0, 1, 2].map((seat) => lastSwing(at({ phase }, { events: [theft] }), seat));

    expect(swings("pick")).toEqual([4, -3, -0]);
    expect(swings("hunt")).toEqual([0, 0, 0]);
  });
});

describe("telling", () => {
  const told = (...events: GameEvent[]) => events.flatMap((event) => tell(event, nameOf, events));

  test("a run of passes is one line", () => {
    expect(told(pass(0), pass(1), pass(2), bid(0, 4), pass(1))).toEqual([
      "Ann, Bob, Eve pass",
      "Ann bids 4",
      "Bob passes",
    ]);
  });

  test("passes that end a lap need no line", () => {
    expect(told(pass(0), pass(1), { type: "opening_moved", opening: 2 })).toEqual([
      "No bids. The opening number is now 2",
    ]);
  });

  test("a joker is told with its value", () => {
    expect(told(bid(1, JOKER, 7))).toEqual(["Bob bids the joker as 7"]);
  });

  test("the Trickster's victim is named, and his flames leave the game", () => {
    expect(told({ ...theft, seat: null }, round(3), draw(2)).slice(1)).toEqual([
      "Trickster steals 3 flames from Bob",
      "These flames leave the game",
    ]);
    expect(told(theft)).not.toContain("These flames leave the game");
  });
});

describe("the deal", () => {
  const deal = { iguana: [3, 1], trickster: [[4, 5], [6]] };

  test("the iguana's and the Trickster's cards come in its order", () => {
    expect(followsDeal(deal, [round(1, 3), draw(4), round(2, 1), draw(6)])).toBe(true);
    expect(followsDeal(deal, [round(1, 1)])).toBe(false);
    expect(followsDeal(deal, [round(1, 3), draw(5)])).toBe(false);
  });
});
