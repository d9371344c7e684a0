import type { Snapshot } from "../wire";

/** What a game is played under: a table's snapshot, or a person's choice for their next table. */
export type Terms = Pick<Snapshot, "game" | "options" | "rule_set" | "quick_hunts">;
