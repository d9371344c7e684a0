import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { toasted } from "../../src/kit/toasts.svelte";
import { type Command, Connection, type Link } from "../../src/table/connection";
import { Table } from "../../src/table/table.svelte";
import { setHidden } from "../support/page";
import { snapshot } from "../support/tables";

const MOVE: Command = { type: "move", turn: 1, move: { type: "pass" } };

class Socket {
  sent: { type: string; id?: string }[] = [];
  closed = false;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    sockets.push(this);
  }
  send(frame: string) {
    this.sent.push(JSON.parse(frame));
  }
  close() {
    this.closed = true;
  }
  says(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  welcomes() {
    this.onopen?.();
    this.says(snapshot());
  }
  breaks(code = 1001) {
    this.onclose?.({ code });
  }
  get types() {
    return this.sent.map(({ type }) => type);
  }
}

let sockets: Socket[];
let link: Link;
let firsts: boolean[];
let connection: Connection;

beforeEach(() => {
  [sockets, firsts, link] = [[], [], "connecting"];
  vi.stubGlobal("WebSocket", Socket);
  vi.spyOn(Math, "random").mockReturnValue(1);
  connection = new Connection("code", {
    snapshot: (_, first) => firsts.push(first),
    reaction: () => {},
    link: (now) => (link = now),
  });
});

afterEach(() => connection.close());

function reconnect(): Socket {
  sockets.at(-1)!.breaks();
  vi.advanceTimersByTime(300);
  sockets.at(-1)!.welcomes();
  return sockets.at(-1)!;
}

test("a command waits for the first snapshot, and gets its own answer", async () => {
  const answer = connection.send(MOVE);
  expect(sockets[0].types).toEqual([]);

  sockets[0].welcomes();
  sockets[0].says({ type: "ack", id: "another", version: 1 });
  sockets[0].says({ type: "ack", id: sockets[0].sent[1].id, version: 2 });

  expect(sockets[0].types).toEqual(["hello", "move"]);
  expect(await answer).toMatchObject({ version: 2 });
});

test("a move lost with the socket is sent again under its id", () => {
  sockets[0].welcomes();
  void connection.send(MOVE);

  expect(reconnect().sent[1]).toEqual({ ...MOVE, id: sockets[0].sent[1].id });
});

test("a move that was answered is not sent again", () => {
  sockets[0].welcomes();
  void connection.send(MOVE);
  sockets[0].says({ type: "ack", id: sockets[0].sent[1].id, version: 2 });

  expect(reconnect().types).toEqual(["hello"]);
});

test.each([{ type: "react" }, { type: "say" }])("a lost `$type` is not sent again", (command) => {
  sockets[0].welcomes();
  void connection.send(command as Command);
  void connection.send(MOVE);

  expect(reconnect().types).toEqual(["hello", "move"]);
});

test("a phrase that was lost is answered, so that it can be said again", async () => {
  sockets[0].welcomes();
  const table = new Table("code", snapshot(), (command) => connection.send(command));
  const phrase: Command = { type: "say", phrase: "bluff" };
  const lost = table.send(phrase);
  const socket = reconnect();

  expect(await lost).toBe(false);
  void table.send(phrase);

  expect(socket.types).toEqual(["hello", "say"]);
});

test("only the first snapshot of each socket carries all events", () => {
  sockets[0].welcomes();
  sockets[0].says(snapshot());
  reconnect();

  expect(firsts).toEqual([true, false, true]);
});

test("the pause before a retry doubles up to eight seconds, and starts anew after a success", () => {
  const pauseAfterBreak = () => {
    const broken = Date.now();
    sockets.at(-1)!.breaks();
    vi.advanceTimersToNextTimer();
    return Date.now() - broken;
  };

  expect(Array.from({ length: 7 }, pauseAfterBreak)).toEqual([300, 600, 1200, 2400, 4800, 8000, 8000]);
  sockets.at(-1)!.welcomes();
  expect(pauseAfterBreak()).toBe(300);
});

test.each([
  [4401, "unauthorized"],
  [4403, "forbidden"],
  [4404, "missing"],
])("a close with %i means %s, and is final", (code, meaning) => {
  sockets[0].breaks(code);
  vi.advanceTimersByTime(60_000);
  dispatchEvent(new Event("online"));

  expect([link, sockets.length]).toEqual([meaning, 1]);
});

test("a socket that dies without closing is pinged, then replaced", () => {
  sockets[0].welcomes();

  vi.advanceTimersByTime(15_000);
  expect([link, sockets[0].types]).toEqual(["open", ["hello", "ping"]]);
  vi.advanceTimersByTime(5300);
  expect([link, sockets[0].closed, sockets.length]).toEqual(["reconnecting", true, 2]);
});

test("a quiet socket that answers the ping is kept", () => {
  sockets[0].welcomes();
  vi.advanceTimersByTime(15_000);
  sockets[0].says({ type: "pong", now: 0 });
  vi.advanceTimersByTime(14_000);

  expect([link, sockets.length]).toEqual(["open", 1]);
});

test("a socket that never opens is given up after ten seconds", () => {
  vi.advanceTimersByTime(10_300);

  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test("a hidden page leaves the table, and is back as soon as it is shown", () => {
  sockets[0].welcomes();

  setHidden(true);
  vi.advanceTimersByTime(5000);
  expect(sockets[0].closed).toBe(true);
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
  setHidden(false);
  expect(sockets).toHaveLength(2);
});

test("a hidden page stays until its move is answered", () => {
  sockets[0].welcomes();
  setHidden(true);
  vi.advanceTimersByTime(4000);
  void connection.send(MOVE);

  vi.advanceTimersByTime(2000);
  expect(sockets[0].closed).toBe(false);
  sockets[0].says({ type: "ack", id: sockets[0].sent[1].id, version: 2 });
  vi.advanceTimersByTime(4000);
  expect(sockets[0].closed).toBe(true);
});

test("the server's own trouble is told, and ends with its next snapshot", () => {
  sockets[0].welcomes();

  sockets[0].says({ type: "error", id: null, message: "One moment" });
  expect([link, toasted.text]).toEqual(["reconnecting", "One moment"]);
  sockets[0].says(snapshot());
  expect(link).toBe("open");
});
