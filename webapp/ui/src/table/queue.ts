// The search for players. It lasts only while its table is on the screen.
import { recall, remember } from "../platform/storage";
import type { Snapshot } from "../wire";

export interface Search {
  code: string;
  game: string;
}

/** A public table before its deal. */
export const isQueue = ({ status, starts_at }: Snapshot) => status === "lobby" && starts_at !== null;

let latest = recall<Search>("search");

export function noteSearch(search: Search | null): void {
  latest = search;
  remember("search", search);
}

/** The search that brought this person to a table, until they are dealt in there. */
export const searchAt = (code: string) => (latest?.code === code ? latest : null);
