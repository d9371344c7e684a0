// The hash of each table's deal, as this device first saw it while the game was played.
import { recall, remember } from "../platform/storage";

type Seen = [code: string, hash: string];

const TABLES_REMEMBERED = 100;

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
