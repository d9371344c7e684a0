// The ways to a new table. One at a time, so that a double tap makes one table.
import { loadGame } from "../games/game";
import { attempt, choicesStored, isNewTo } from "../platform/account.svelte";
import { api } from "../platform/api";
import { openTable } from "../platform/route.svelte";
import { noteSearch } from "../table/queue";
import type { NewTable, PlayNow, TableLink } from "../wire";

export const starting = $state({ busy: false });

export async function goTo(game: string, find: () => Promise<TableLink>): Promise<void> {
  if (starting.busy) return;
  starting.busy = true;
  // The board comes while the server lays the table. The table's screen reports a failure.
  loadGame(game).catch(() => {});
  await choicesStored();
  await attempt(async () => openTable((await find()).code));
  starting.busy = false;
}

export const startTable = (table: NewTable) =>
  goTo(table.game, () => api.newTable({ ...table, newcomer: isNewTo(table.game) }));

/** Or goes back to one of its kind. It names no rules, since the server may know of a newer choice. */
export const startAsChosen = (game: string, play_now?: PlayNow) =>
  startTable({ game, play_now, as_chosen: true, resume: true });

export const playDaily = (game: string) => goTo(game, () => api.playDaily(game));

export const findPlayers = (game: string) =>
  goTo(game, async () => {
    const link = await api.findPlayers({ game, as_chosen: true, newcomer: isNewTo(game) });
    noteSearch({ code: link.code, game });
    return link;
  });
