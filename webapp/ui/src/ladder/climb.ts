import { startAsChosen, starting } from "../home/starting.svelte";
import { offerOf, refreshHome } from "../platform/account.svelte";

const LOOKS = 10;
const PAUSE_MS = 300;

/** On from a result. The server counts a win a moment after the game, and would till then seat the same rivals. */
export async function climbOn(game: string, stepWon: number): Promise<void> {
  if (starting.busy) return;
  starting.busy = true;
  for (let look = 0; look < LOOKS && (offerOf(game)?.ladder?.won ?? 0) < stepWon; look++) {
    if (look) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    await refreshHome();
  }
  starting.busy = false;
  await startAsChosen(game, { ladder: true });
}
