import type { Snapshot } from "../wire";

/** Those of other people, and those kept for the last game's players. A computer gives its look up. */
export function takenLooks({ players, you, kept_seats }: Snapshot, now: number): number[] {
  const others = players.filter(({ computer }, seat) => !computer && seat !== you).map(({ look }) => look);
  return [...others, ...(kept_seats && now < kept_seats.until ? (kept_seats.looks ?? []) : [])];
}
