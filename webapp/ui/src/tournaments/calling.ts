// An entrant is taken to each of their tables once, so that they can go back from it.
import { toast } from "../kit/toasts.svelte";
import { openTable, route } from "../platform/route.svelte";
import { recall, remember } from "../platform/storage";
import type { TournamentPage } from "../wire";
import { t } from "../words/words.svelte";

const TABLES_REMEMBERED = 20;
let visited = recall<string[]>("called-to") ?? [];

/** The person's table, while it is being played. */
export const liveTableOf = ({ tables, your_table }: TournamentPage) =>
  tables.find(({ code, status }) => code === your_table && status === "playing")?.code;

export function noteVisit(table: string): void {
  if (visited.includes(table)) return;
  visited = [table, ...visited].slice(0, TABLES_REMEMBERED);
  remember("called-to", visited);
}

export function callToTable(page: TournamentPage): void {
  const table = liveTableOf(page);
  if (!table || page.your_entry !== "entered" || visited.includes(table)) return;
  noteVisit(table);
  const { round, rounds } = page;
  const news = round ? t("app-tournament-round", { round, rounds }) : t("app-tournament-one-table");
  toast(route.tutorial ? t("app-called-back") : news);
  openTable(table);
}
