import type { Table } from "../../table/table.svelte";
import { t } from "../../words/words.svelte";
import type { GameEvent, Move, View } from "./wire";

export type TailsTable = Table<View, Move, GameEvent>;

export const JOKER = 0;
/** In the order in which a hand is laid out. */
export const OPOSSUMS = [1, 2, 3, 4, 5, 6, 7, 8, 9, JOKER];

export const face = (card: number) => (card === JOKER ? "+1" : String(card));
export const cardName = (card: number) => (card === JOKER ? t("app-tails-joker") : String(card));

/** The bid that is asked for now, such as "4+". Null when nothing can beat the standing bid. */
export function wanted({ needed, options }: View): string | null {
  if (options.bidding === "exact") return String(needed);
  if (needed > 10) return null;
  return needed === 10 ? face(JOKER) : `${needed}+`;
}

/** The seats whose latest word in this round's hunt was a pass. */
export function passers({ events }: TailsTable): number[] {
  const spoken: (number | null)[] = [];
  const passed: number[] = [];
  for (let index = events.length - 1; index >= 0 && events[index].type !== "round_began"; index--) {
    const event = events[index];
    if (event.type === "passed" && !spoken.includes(event.seat)) passed.push(event.seat);
    if (event.type === "passed" || event.type === "bid_made") spoken.push(event.seat);
  }
  return passed;
}
