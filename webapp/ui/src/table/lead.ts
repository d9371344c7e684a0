import { t } from "../words/words.svelte";
import type { Table } from "./table.svelte";

/** Nobody is ahead while all are level. */
export const isAhead = (score: number, scores: number[]) =>
  score === Math.max(...scores) && score > Math.min(...scores);

/** This person's score and the leaders', in words. */
export function standings({ snapshot, nameOf }: Table, scores: number[], leaders: number[]): string[] {
  const score = (seat: number) => t(`app-${snapshot.game}-score`, { count: scores[seat] });
  const lead = leaders.length
    ? [t("app-lead", { names: leaders.map(nameOf).join(", "), score: score(leaders[0]) })]
    : [];
  return [t("app-your-score", { score: score(snapshot.you!) }), ...lead];
}
