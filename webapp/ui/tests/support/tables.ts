import type { Answer, Command } from "../../src/table/connection";
import { Table } from "../../src/table/table.svelte";
import type { Snapshot } from "../../src/wire";

export const NAMES = ["Ann", "Bob", "Eve"];
export const nameOf = (seat: number) => NAMES[seat];
export const ACK: Answer = { type: "ack", id: "", version: 1 };

export const refusal = (code: string, message: string) =>
  ({ type: "error", id: "", code, message, reason: null }) as Answer;

/** A running game as Ann sees it. It has only the fields that tests read. */
export const snapshot = (fields: Partial<Snapshot> = {}) =>
  ({
    type: "table",
    status: "playing",
    players: NAMES.map((name, look) => ({ name, look, computer: false, away: false })),
    you: 0,
    turn: 1,
    legal: [],
    events: [],
    draft: {},
    now: Date.now(),
    ...fields,
  }) as Snapshot;

/** A table whose server is the test, which answers the commands in their order. */
export function tableWith<T extends Table = Table>(fields: Partial<Snapshot> = {}) {
  const sent: Command[] = [];
  const waiting: ((answer: Answer) => void)[] = [];
  const table = new Table("code", snapshot(fields), (command) => {
    sent.push(command);
    return new Promise((resolve) => waiting.push(resolve));
  });
  return { table: table as T, sent, answer: (answer: Answer) => waiting.shift()!(answer) };
}
