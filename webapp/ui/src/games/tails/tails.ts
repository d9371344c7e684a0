import { last } from "../../kit/last";
import { isAhead } from "../../table/lead";
import type { Table } from "../../table/table.svelte";
import { t } from "../../words/words.svelte";
import { TRICKSTER_LOOK } from "./art/fur";
import type { BidMade, GameEvent, IguanaKept, Move, Pile, Reveal, RoundWon, View } from "./wire";

export type TailsTable = Table<View, Move, GameEvent, Reveal>;

export const JOKER = 0;
export const STARTING_FLAMES = 1;
/** In the order in which a hand is laid out. */
export const OPOSSUMS = [1, 2, 3, 4, 5, 6, 7, 8, 9, JOKER];

export const face = (card: number) => (card === JOKER ? "+1" : String(card));
export const cardName = (card: number) => (card === JOKER ? t("app-tails-joker") : String(card));

/** The number under which a bonfire can be stolen. */
export const guardedAs = ({ guard, stands_for }: Pile) => stands_for ?? guard;

/** The number as which a card steals, if it wins at this value. */
export const numberOf = ({ options }: View, { card, value }: Pick<BidMade, "card" | "value">) =>
  card === JOKER && options.joker !== "own" ? value : card;

/** What a seat would steal by winning with this number, and from whom. */
export function loot({ players }: View, thief: number | null, number: number) {
  const taken = players.flatMap(({ piles }, seat) =>
    piles
      .filter((pile) => seat !== thief && guardedAs(pile) === number)
      .map(({ flames }) => ({ seat, flames })),
  );
  return {
    victims: [...new Set(taken.map(({ seat }) => seat))],
    flames: taken.reduce((sum, { flames }) => sum + flames, 0),
  };
}

export const openingOf = ({ options, opening }: View) =>
  `${opening}${options.bidding === "exact" ? "" : "+"}`;

/** The first bonfire is drawn, and so counted, before it has a guard. */
export const scoreOf = ({ phase, players }: View, seat: number) =>
  phase === "guard" ? STARTING_FLAMES : players[seat].flames;

export const leads = (view: View, seat: number) =>
  isAhead(
    scoreOf(view, seat),
    view.players.map((_, other) => scoreOf(view, other)),
  );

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

/** How the last round ended, until the next hunt. */
export function lastOutcome({ events, view: { phase } }: TailsTable): RoundWon | IguanaKept | undefined {
  if (phase !== "pick" && phase !== "over") return undefined;
  return last(events.filter((event) => event.type === "round_won" || event.type === "iguana_kept"));
}

/** What the last round, while it is on show, did to a seat's score. */
export function lastSwing(table: TailsTable, seat: number): number {
  const won = lastOutcome(table);
  if (won?.type !== "round_won") return 0;
  if (won.seat === seat) return won.flames + stolenFlames(won);
  return -(won.thefts.find(({ victim }) => victim === seat)?.flames ?? 0);
}

/** The bids of the latest hunt, which the view forgets when it ends. */
export function lastBids({ events }: TailsTable): BidMade[] {
  const began = events.map(({ type }) => type).lastIndexOf("hunt_began");
  return events.slice(began + 1).filter((event) => event.type === "bid_made");
}
