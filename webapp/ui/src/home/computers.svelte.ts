// The computers that a person chose by hand, for each game. The device keeps them.
import { seatLimitOf } from "../lobby/terms";
import { recall, remember } from "../platform/storage";
import type { GameOffer, PlayNow } from "../wire";

type Computers = { seats: number; level: NonNullable<PlayNow["level"]> };

const sinceLaunch = $state<Record<string, Computers>>({});
const chosenIn = (game: string): Computers =>
  sinceLaunch[game] ?? recall(`rivals:${game}`) ?? { seats: 4, level: "normal" };

export const mostSeats = (offer: GameOffer) =>
  seatLimitOf(offer, offer.options)?.max_seats ?? offer.max_seats;

export function computersFor(offer: GameOffer): Computers {
  const { seats, level } = chosenIn(offer.id);
  return { seats: Math.min(seats, mostSeats(offer)), level };
}

export function chooseComputers(game: string, change: Partial<Computers>): void {
  sinceLaunch[game] = { ...chosenIn(game), ...change };
  remember(`rivals:${game}`, sinceLaunch[game]);
}
