// The hash of each table's deal, as this device first saw it while the game was played.
import { recall, remember } from "../platform/storage";
import { t } from "../words/words.svelte";
import type { Table } from "./table.svelte";

type Seen = [code: string, hash: string];

const TABLES_REMEMBERED = 100;
const SHORT_LENGTH = 8;

const stored = () => recall<Seen[]>("hashes") ?? [];
/** Storage may be refused, and the game on the screen must still be checked. */
const sinceLaunch = new Map<string, string>();

export const seenHash = (code: string): string | null =>
  sinceLaunch.get(code) ?? stored().find(([known]) => known === code)?.[1] ?? null;

/** The first stays, or a server could swap the hash along with the deal. */
export function noteHash(code: string, hash: string): void {
  const earlier = seenHash(code);
  sinceLaunch.set(code, earlier ?? hash);
  if (!earlier) remember("hashes", [[code, hash], ...stored()].slice(0, TABLES_REMEMBERED));
}

/** For the first moments of a game. A tutorial's table has no code, and no deal worth checking. */
export function shortHash({ code, snapshot: { hash } }: Table): string | undefined {
  return code && hash ? t("app-hash-short", { hash: hash.slice(0, SHORT_LENGTH) }) : undefined;
}
