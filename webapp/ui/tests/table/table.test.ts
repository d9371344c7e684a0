import { expect, test, vi } from "vitest";
import { toasted } from "../../src/kit/toasts.svelte";
import { acceptInvitation, comesLate, noteWatching, standUp } from "../../src/table/seating";
import { ACK, refusal, snapshot, tableWith } from "../support/tables";

const [PASS, BID] = [{ type: "pass" }, { type: "bid", card: 4 }];
const MY_TURN = { legal: [PASS, BID] };

test.each([5, -5])("the clock is the server's, though the phone's is %i minutes off", (minutes) => {
  const now = Date.now() - minutes * 60_000;
  const { table } = tableWith({ now });

  vi.advanceTimersByTime(3000);

  expect(table.now()).toBe(now + 3000);
});

test("a move shows at once, and a refusal takes it back with the reason", async () => {
  const { table, answer } = tableWith(MY_TURN);

  const played = table.play(PASS);
  expect([table.sent, table.myTurn]).toEqual([PASS, false]);
  answer(refusal("illegal_move", "Not now"));
  await played;

  expect([table.sent, table.myTurn, toasted.text]).toEqual([null, true, "Not now"]);
});

test("a turn takes one move", () => {
  const { table, sent } = tableWith(MY_TURN);

  void table.play(PASS);
  void table.play(BID);

  expect(sent).toEqual([{ type: "move", turn: 1, move: PASS }]);
});

test("a command is not repeated before its answer, but may be after it", async () => {
  const { table, sent, answer } = tableWith();

  const both = Promise.all([table.send({ type: "skip" }), table.send({ type: "skip" })]);
  answer(ACK);
  expect([await both, sent.length]).toEqual([[true, true], 1]);
  void table.send({ type: "skip" });
  expect(sent).toHaveLength(2);
});

test("a move made offline is held, and not shown as made", () => {
  const { table } = tableWith(MY_TURN);
  table.offline = true;

  void table.play(PASS);

  expect([table.held, table.sent, table.myTurn]).toEqual([true, null, false]);
});

test("an accepted move that a failover lost is offered again", async () => {
  const { table, answer } = tableWith(MY_TURN);
  const played = table.play(PASS);
  answer(ACK);
  await played;

  table.update(snapshot(MY_TURN), false);
  expect(table.myTurn).toBe(false);
  table.update(snapshot(MY_TURN), true);
  expect(table.myTurn).toBe(true);
});

test("new events are shown in motion, and those after a reconnection are not", () => {
  const { table } = tableWith({ events: ["a"] });

  table.update(snapshot({ events: ["b"] }), false);
  expect([table.events, table.news]).toEqual([["a", "b"], ["b"]]);
  table.update(snapshot({ events: ["a", "b", "c"] }), true);
  expect([table.events, table.news]).toEqual([["a", "b", "c"], []]);
});

test("a draft lasts for its turn", () => {
  const { table } = tableWith();

  table.saveDraft({ card: 4 });
  table.update(snapshot(), false);
  expect(table.draft).toEqual({ card: 4 });
  table.update(snapshot({ turn: 2 }), false);
  expect(table.draft).toEqual({});
});

test("a hint that comes after its turn is dropped", async () => {
  const { table, answer } = tableWith(MY_TURN);
  const asked = table.askForHint();

  table.update(snapshot({ turn: 2 }), false);
  answer({ type: "ack", id: "", version: 1, hint: { turn: 1, move: BID } });
  await asked;

  expect(table.suggested).toBeNull();
});

test("a tap decides a move ahead, and another undoes it", () => {
  const { table, sent } = tableWith({ plannable: [BID, PASS] });

  for (const move of [PASS, BID, PASS, BID]) void table.togglePlan(1, move);

  expect(sent).toEqual([[PASS], [BID, PASS], [BID], []].map((moves) => ({ type: "plan", round: 1, moves })));
});

test("the seats go clockwise, and end with one's own", () => {
  expect(tableWith({ you: 1 }).table.seats).toEqual([2, 0, 1]);
  expect(tableWith({ you: null }).table.seats).toEqual([0, 1, 2]);
});

test("an invitation seats a person, unless they were removed or have stood up", () => {
  const joins = (fields = {}) => {
    const { table, sent } = tableWith({ status: "lobby", you: null, max_seats: 6, ...fields });
    acceptInvitation(table);
    return sent.some(({ type }) => type === "join");
  };

  expect([joins(), joins({ removed: true }), joins({ max_seats: 3 })]).toEqual([true, false, false]);
  void standUp(tableWith().table);
  expect(joins()).toBe(false);
});

test("with no connection nothing is decided ahead, and a plan still on its way is not shown as made", () => {
  const { table, sent } = tableWith({ plannable: [PASS, BID] });
  void table.togglePlan(1, BID);
  table.offline = true;

  void table.togglePlan(1, PASS);

  expect([table.isPlanned(PASS), table.isPlanned(BID), sent.length]).toEqual([false, false, 1]);
  expect(toasted.text).toBe("There was no connection, so that was not sent.");
});

test("somebody who chose to watch is not asked again when they reload", () => {
  const arrives = () => comesLate(tableWith({ you: null }).table);
  expect(arrives()).toBe(true);

  noteWatching("code");

  expect(arrives()).toBe(false);
});
