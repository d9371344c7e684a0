// The ways to a new table. One at a time, so that a double tap makes one table.
import { loadGame } from "../games/game";
import { attempt, isNewTo } from "../platform/account.svelte";
import { api } from "../platform/api";
import { openTable } from "../platform/route.svelte";
import type { NewTable, TableLink } from "../wire";

export const starting = $state({ busy: false });

async function goTo(game: string, find: () => Promise<TableLink>): Promise<void> {
  if (starting.busy) return;
  starting.busy = true;
  // The board comes while the server lays the table. The table's screen reports a failure.
  loadGame(game).catch(() => {});
  await attempt(async () => openTable((await find()).code));
  starting.busy = false;
}

export const startTable = (table: NewTable) =>
  goTo(table.game, () => api.newTable({ ...table, newcomer: isNewTo(table.game) }));

export const findPlayers = (game: string) =>
  goTo(game, () => api.findPlayers({ game, newcomer: isNewTo(game) }));
