import { toast } from "../kit/toasts.svelte";
import { call, json } from "../platform/api";
import type { GameReview, ReviewWait, TableLink } from "../wire";
import { t } from "../words/words.svelte";

const POLL_MS = { first: 500, most: 5000 };

interface Watcher {
  isWatching: () => boolean;
  onwait: (wait: ReviewWait) => void;
}

/** Who asked last about each table. An earlier wait for the same review gives way. */
const watchers = new Map<string, Watcher>();

/** Asks until the review is made, and says so to somebody who has gone on to another screen. */
export async function fetchReview(code: string, watcher: Watcher): Promise<GameReview | null> {
  watchers.set(code, watcher);
  for (
    let pause = POLL_MS.first;
    watchers.get(code) === watcher;
    pause = Math.min(pause * 1.2, POLL_MS.most)
  ) {
    const response = await call("GET", `tables/${code}/review`);
    if (response.status !== 202) {
      if (!watcher.isWatching()) toast(t("app-review-ready"));
      return response.json();
    }
    watcher.onwait(await response.json());
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return null;
}

export const retryFrom = (code: string, move: number) =>
  json<TableLink>("POST", `tables/${code}/retry`, { move });
