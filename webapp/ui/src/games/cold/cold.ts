import type { Table } from "../../table/table.svelte";
import type { Aim, GameEvent, Move, View } from "./wire";

export type ColdTable = Table<View, Move, GameEvent>;
export type HalfAim = Partial<Pick<Aim, "card" | "target">>;

/** The person's own aim in this round, as far as it has got. */
export const ownAim = (table: ColdTable): HalfAim =>
  table.view.own?.aim ?? (table.view.phase === "aim" ? (table.draft as HalfAim) : {});

export const adjustAim = (table: ColdTable, part: HalfAim) => table.saveDraft({ ...table.draft, ...part });
