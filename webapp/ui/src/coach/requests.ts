import { call, json } from "../platform/api";
import type { GameReview, TableLink } from "../wire";

const POLL_MS = { first: 500, most: 3000 };
const PATIENCE_MS = 120_000;

/** Asks until the review is made. Null if the wait has grown too long, or nobody waits any more. */
export async function fetchReview(code: string, isWanted: () => boolean): Promise<GameReview | null> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let pause = POLL_MS.first; isWanted(); pause = Math.min(pause * 1.2, POLL_MS.most)) {
    const response = await call("GET", `tables/${code}/review`);
    if (response.status !== 202) return response.json();
    if (Date.now() > giveUpAt) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return null;
}

export const retryFrom = (code: string, move: number) =>
  json<TableLink>("POST", `tables/${code}/retry`, { move });
