import { beforeEach, expect, test, vi } from "vitest";
import { chooseComputers, computersFor } from "../../src/home/computers.svelte";
import { startAsChosen } from "../../src/home/starting.svelte";
import { toasted } from "../../src/kit/toasts.svelte";
import { account, choicesStored, chooseRules, offerOf, refreshHome } from "../../src/platform/account.svelte";
import { api, ApiError } from "../../src/platform/api";
import type { GameOffer, Home } from "../../src/wire";

vi.mock("../../src/games/game", () => ({ loadGame: async () => {} }));

const offer = (rule_set: string) =>
  ({ id: "tails", rule_set, rules_chosen: true, max_seats: 6 }) as GameOffer;
const home = (rule_set: string) => ({ learned: ["tails"], games: [offer(rule_set)] }) as Home;
const settle = () => vi.advanceTimersByTimeAsync(0);

/** The server's answers to choices, which the test gives one by one. */
let answers: (() => void)[];

beforeEach(() => {
  account.home = home("rulebook");
  answers = [];
  vi.spyOn(api, "changeRules").mockImplementation(
    (_, { rule_set }) => new Promise((resolve) => answers.push(() => resolve(offer(rule_set!)))),
  );
});

test("choices are stored at once and in their order, and a table waits for them and names no rules", async () => {
  const newTable = vi.spyOn(api, "newTable").mockResolvedValue({ code: "abc", link: "" });
  chooseRules("tails", { rule_set: "club" });
  chooseRules("tails", { rule_set: "rulebook" });
  const started = startAsChosen("tails");

  await settle();
  expect(answers).toHaveLength(1);
  answers[0]();
  await settle();
  expect([offerOf("tails")?.rule_set, newTable.mock.calls]).toEqual(["club", []]);
  answers[1]();
  await started;

  expect(newTable.mock.calls).toEqual([[{ game: "tails", as_chosen: true, resume: true, newcomer: false }]]);
});

test("a refresh from before a choice does not undo it, and a later one brings the chat's", async () => {
  let answerRefresh = () => {};
  const refresh = vi.spyOn(api, "refreshHome").mockResolvedValue(home("rulebook"));
  refresh.mockReturnValueOnce(new Promise((resolve) => (answerRefresh = () => resolve(home("rulebook")))));
  const stale = refreshHome();
  chooseRules("tails", { rule_set: "club" });
  await settle();

  answers[0]();
  await choicesStored();
  answerRefresh();
  await stale;
  expect(offerOf("tails")?.rule_set).toBe("club");
  await refreshHome();
  expect(offerOf("tails")?.rule_set).toBe("rulebook");
});

test("a choice that was not stored is not shown as made, and the person is told", async () => {
  vi.mocked(api.changeRules).mockRejectedValue(new ApiError(503, undefined, "Try again"));

  chooseRules("tails", { rule_set: "club" });
  await choicesStored();

  expect([offerOf("tails")?.rule_set, toasted.text]).toEqual(["rulebook", "Try again"]);
});

test("computers chosen by hand give way to an option's limit, and come back after it", () => {
  const seat_limits = [{ option: "trickster", value: true, max_seats: 3 }];
  const seats = (trickster: boolean) =>
    computersFor({ ...offer("club"), seat_limits, options: { trickster } }).seats;

  chooseComputers("tails", { seats: 5 });

  expect([seats(true), seats(false)]).toEqual([3, 5]);
});
