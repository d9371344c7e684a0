// The secret choices, as a replay shows them.
import type { ColdTable } from "./cold";
import type { Aim } from "./wire";

export const isDuelStep = ({ replayed }: ColdTable) => !!replayed?.events.some(({ type }) => type === "duel");

/** A duel that leaves nobody a share begins the next round at once, so its cards come from the step before. */
export function openAim(table: ColdTable, seat: number): Aim | null {
  const reveal = isDuelStep(table) ? table.replayed?.before : table.replayed?.reveal;
  return reveal?.players[seat].aim ?? null;
}
