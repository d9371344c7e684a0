// The ways to a new table. One at a time, so that a double tap makes one table.
import { loadGame } from "../games/game";
import type { RuleSet } from "../lobby/terms";
import { attempt, isNewTo, refreshHome } from "../platform/account.svelte";
import { api } from "../platform/api";
import { openTable } from "../platform/route.svelte";
import { noteSearch } from "../table/queue";
import type { NewTable, TableLink } from "../wire";
import type { Wish } from "./wish.svelte";

export const starting = $state({ busy: false });

async function goTo(game: string, find: () => Promise<TableLink>): Promise<void> {
  if (starting.busy) return;
  starting.busy = true;
  // The board comes while the server lays the table. The table's screen reports a failure.
  loadGame(game).catch(() => {});
  await attempt(async () => openTable((await find()).code));
  starting.busy = false;
}

/** `wish` is the choice that the table is made from, which the server then remembers. */
export const startTable = (table: NewTable, wish?: Wish) =>
  goTo(table.game, async () => {
    const link = await api.newTable({ ...table, newcomer: isNewTo(table.game) });
    if (wish?.handOver()) void refreshHome();
    return link;
  });

export const playDaily = (game: string) => goTo(game, () => api.playDaily(game));

export const findPlayers = (game: string, rule_set?: RuleSet) =>
  goTo(game, async () => {
    const link = await api.findPlayers({ game, rule_set, newcomer: isNewTo(game) });
    noteSearch({ code: link.code, game, rule_set });
    return link;
  });
