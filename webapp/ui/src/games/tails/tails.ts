import type { Table } from "../../table/table.svelte";
import { t } from "../../words/words.svelte";
import { TRICKSTER_LOOK } from "./art/fur";
import type { GameEvent, IguanaKept, Move, Reveal, RoundWon, View } from "./wire";

export type TailsTable = Table<View, Move, GameEvent, Reveal>;

export const JOKER = 0;
/** In the order in which a hand is laid out. */
export const OPOSSUMS = [1, 2, 3, 4, 5, 6, 7, 8, 9, JOKER];

export const face = (card: number) => (card === JOKER ? "+1" : String(card));
export const cardName = (card: number) => (card === JOKER ? t("app-tails-joker") : String(card));

/** The bid that is asked for now, such as "4+". Null when nothing can beat the standing bid. */
export function wanted({ needed, options, bids }: View): string | null {
  if (options.bidding === "exact") return String(needed);
  if (needed < 10) return `${needed}+`;
  return needed === 10 && bids.at(-1)?.card !== JOKER ? face(JOKER) : null;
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

export const cardsOf = (move: Move) => ("cards" in move ? move.cards : "card" in move ? [move.card] : []);

export const stolenFlames = ({ thefts }: RoundWon) => thefts.reduce((sum, theft) => sum + theft.flames, 0);

export const lookOf = ({ snapshot }: TailsTable, seat: number | null) =>
  seat === null ? TRICKSTER_LOOK : snapshot.players[seat].look;

/** The viewer's cards in play: those being chosen, else those that were. */
export function chosenCards({ view: { own, phase, to_move }, draft }: TailsTable): number[] {
  if (!own) return [];
  if (phase !== "hunt" && to_move.includes(own.seat)) {
    const { card, cards = [] } = draft as { card?: number; cards?: number[] };
    return card === undefined ? cards : [card];
  }
  if (phase !== "guard") return own.hand;
  return own.guard_choice === null ? [] : [own.guard_choice];
}

/** How the last round ended. */
export function lastOutcome({ events }: TailsTable): RoundWon | IguanaKept | undefined {
  return events.filter((event) => event.type === "round_won" || event.type === "iguana_kept").at(-1);
}
