// A step in words. The server tells the moves, and the game's two ends are added here.
import { t } from "../words/words.svelte";
import type { Playback } from "./playback.svelte";

export function wordsOf(playback: Playback, index: number, told = playback.replay.steps[index].told): string {
  const lines = [
    index === 0 && t("app-replay-begins"),
    ...told,
    index === playback.last && `${ending(playback)}.`,
  ];
  return lines.filter(Boolean).join(" ") || t("app-replay-no-cards");
}

function ending({ replay, table }: Playback): string {
  const names = (replay.end.result?.winners ?? []).map(table.nameOf);
  return names.length
    ? t("app-winners", { count: names.length, names: names.join(", ") })
    : t("app-nobody-wins");
}
