import { launch } from "../platform/bridge";

/** Removes all that `platform/storage.ts` has kept for this person, and leaves other accounts' alone. */
export function clearMemories(): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`firefrost:${launch.userId}:`)) localStorage.removeItem(key);
    }
  } catch {
    // Storage that is refused holds nothing.
  }
}
