// A step in words. The server tells the moves, and the game's two ends are added here.
import { verdictOf } from "../table/placings";
import { t } from "../words/words.svelte";
import type { Playback } from "./playback.svelte";

export function wordsOf(playback: Playback, index: number, told = playback.replay.steps[index].told): string {
  const lines = [
    index === 0 && t("app-replay-begins"),
    ...told,
    index === playback.last && `${verdictOf(playback.replay.end, playback.table.nameOf)}.`,
  ];
  return lines.filter(Boolean).join(" ") || t("app-replay-no-cards");
}
