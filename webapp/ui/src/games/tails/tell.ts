import { t } from "../../words/words.svelte";
import { face, JOKER, stolenFlames } from "./tails";
import type { GameEvent } from "./wire";

export function tell(event: GameEvent, nameOf: (seat: number) => string): string[] {
  const who = (seat: number | null) => (seat === null ? t("tails-trickster") : nameOf(seat));
  switch (event.type) {
    case "guards_shown":
      return event.again.length
        ? [t("app-tails-guards-clash", { names: event.again.map(nameOf).join(", ") })]
        : [t("app-tails-guards-set")];
    case "bid_made":
      return [
        t(event.card === JOKER ? "app-tails-bid-joker" : "app-tails-bid", {
          name: who(event.seat),
          value: event.value,
        }),
      ];
    case "passed":
      return [t("app-tails-passed", { name: who(event.seat) })];
    case "trickster_drew":
      return [t("app-tails-trickster-drew", { card: face(event.card) })];
    case "opening_moved":
      return [t("app-tails-opening-moved", { opening: event.opening })];
    case "round_won": {
      const won = t("app-tails-won", { name: who(event.seat), round: event.round, count: event.flames });
      if (event.thefts.length === 0) return [won];
      const count = stolenFlames(event);
      const names = event.thefts.map((theft) => nameOf(theft.victim)).join(", ");
      return [won, t("app-tails-stolen", { name: who(event.seat), count, names })];
    }
    case "iguana_kept":
      return [t("app-tails-iguana-kept", { round: event.round })];
    // The board itself shows these, and they would push the last round's outcome out of sight.
    case "chose":
    case "round_began":
    case "hunt_began":
      return [];
  }
}
