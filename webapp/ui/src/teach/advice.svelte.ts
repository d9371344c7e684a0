// In a person's first game, each kind of decision is asked for with a word of advice, until they have made one of that kind.
import { offerOf } from "../platform/account.svelte";
import { recall, remember } from "../platform/storage";
import type { Table } from "../table/table.svelte";
import { canSay, t } from "../words/words.svelte";

let spent = $state.raw(recall<string[]>("advised") ?? []);

const idOf = ({ snapshot }: Table, decision: string) => `app-${snapshot.game}-advice-${decision}`;

/** A tutorial's table, which has no code, has its own lessons. */
function isDue(table: Table, decision: string): boolean {
  const id = idOf(table, decision);
  return !!table.code && !offerOf(table.snapshot.game)?.has_played && !spent.includes(id) && canSay(id);
}

export const adviceOn = (table: Table, decision: string) =>
  table.myTurn && isDue(table, decision) ? t(idOf(table, decision)) : null;

export function noteDecided(table: Table, decision: string): void {
  if (!isDue(table, decision)) return;
  spent = [...spent, idOf(table, decision)];
  remember("advised", spent);
}
