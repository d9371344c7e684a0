// Sitting down and standing up.
import { isNewTo } from "../platform/account.svelte";
import { recall, remember } from "../platform/storage";
import { isQueue } from "./queue";
import type { Table } from "./table.svelte";

const TABLES_REMEMBERED = 20;
const stoodUpFrom = () => recall<string[]>("stood-up") ?? [];

export const sitDown = (table: Table) => table.send({ type: "join", newcomer: isNewTo(table.snapshot.game) });

export function standUp(table: Table): Promise<boolean> {
  remember("stood-up", [table.code, ...stoodUpFrom()].slice(0, TABLES_REMEMBERED));
  return table.send({ type: "leave" });
}

export function hasRoom({ snapshot }: Table): boolean {
  return snapshot.status === "lobby" && snapshot.players.length < snapshot.max_seats;
}

/** Nobody and no clock waits for this person. A search for players is over too soon. */
export function hasTimeToLearn({ me, isAlone, snapshot }: Table): boolean {
  if (!me) return true;
  return snapshot.status === "playing" ? isAlone && snapshot.deadline === null : !isQueue(snapshot);
}

/** An invitation cannot be taken up, and the person has not yet chosen to watch instead. */
export function comesLate(table: Table): boolean {
  const { tournament, daily } = table.snapshot;
  return !table.me && !hasRoom(table) && !tournament && !daily && recall("watching") !== table.code;
}

export const noteWatching = (code: string) => remember("watching", code);

/** An invitation seats a person at once, unless they have already left this table or been removed. */
export function acceptInvitation(table: Table): void {
  const isUnwanted = table.snapshot.removed || stoodUpFrom().includes(table.code);
  if (!table.me && hasRoom(table) && !isUnwanted) void sitDown(table);
}
