// Sitting down and standing up.
import { isNewTo, letBotWrite } from "../platform/account.svelte";
import { recall, remember } from "../platform/storage";
import type { Table } from "./table.svelte";

const TABLES_REMEMBERED = 20;
const stoodUpFrom = () => recall<string[]>("stood-up") ?? [];

export async function sitDown(table: Table): Promise<void> {
  if (await table.send({ type: "join", newcomer: isNewTo(table.snapshot.game) })) await letBotWrite();
}

export function standUp(table: Table): Promise<boolean> {
  remember("stood-up", [table.code, ...stoodUpFrom()].slice(0, TABLES_REMEMBERED));
  return table.send({ type: "leave" });
}

export function hasRoom({ snapshot }: Table): boolean {
  return snapshot.status === "lobby" && snapshot.players.length < snapshot.max_seats;
}

/** An invitation seats a person at once, unless they have already turned this table down. */
export function acceptInvitation(table: Table): void {
  if (!table.me && hasRoom(table) && !stoodUpFrom().includes(table.code)) void sitDown(table);
}
