// Checks a finished game's deal in this browser, so that the server's word is not needed.
import type { Game } from "../games/game";
import type { Snapshot } from "../wire";
import { seenHash } from "./seen-hashes";

export interface Check {
  /** `misdealt`: the deal has the right hash, but other cards came up in the game. */
  verdict: "confirmed" | "changed" | "misdealt" | "unable";
  /** The hash that the deal must have. */
  promised: string;
  /** This device saw that hash during the game. Otherwise it is the one that the server states now. */
  witnessed: boolean;
  computed: string | null;
}

export async function checkDeal(code: string, end: Snapshot, events: unknown[], game: Game): Promise<Check> {
  const { hash, revealed } = end;
  const seen = seenHash(code);
  const known = { promised: seen ?? hash ?? "", witnessed: seen !== null, computed: null };
  if (!revealed) return { ...known, verdict: "changed" };
  const computed = await sha256(canonical({ deal: revealed.deal, salt: revealed.salt })).catch(() => null);
  if (computed === null) return { ...known, verdict: "unable" };
  if (computed !== known.promised) return { ...known, computed, verdict: "changed" };
  return { ...known, computed, verdict: wasDealt(revealed.deal, events, game) ? "confirmed" : "misdealt" };
}

function wasDealt(deal: unknown, events: unknown[], game: Game): boolean {
  try {
    return game.followsDeal(deal, events);
  } catch {
    // It does not even have the shape of this game's deal.
    return false;
  }
}

/** JSON with sorted keys and no spaces, as the server writes it for hashing. */
function canonical(value: unknown): string {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const fields = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${fields.map(([key, part]) => `${JSON.stringify(key)}:${canonical(part)}`).join()}}`;
}

/** Fails where there is no `crypto.subtle`, as on a page that is not served over HTTPS. */
async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
