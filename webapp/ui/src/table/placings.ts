// The server's one result. No screen ranks the players by itself.
import type { Snapshot } from "../wire";
import { t } from "../words/words.svelte";

/** Seats from first place to last. */
export function rankingOf({ placings }: Snapshot): number[] {
  if (!placings) return [];
  return [...placings.keys()].sort((one, other) => placings[one].place - placings[other].place);
}

export const winnersOf = (end: Snapshot) => rankingOf(end).filter((seat) => end.placings?.[seat].won);

export function verdictOf(end: Snapshot, nameOf: (seat: number) => string): string {
  const names = winnersOf(end).map(nameOf);
  return names.length
    ? t("app-winners", { count: names.length, names: names.join(", ") })
    : t("app-nobody-wins");
}
