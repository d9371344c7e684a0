import { t } from "../../words/words.svelte";
import { cardName, face, JOKER, type TailsTable } from "./tails";
import type { GameEvent, Passed } from "./wire";

/** What these say makes the passes before them plain. */
const SAYS_ALL_PASSED = ["opening_moved", "iguana_kept", "round_won"];

/** The seats in the run of passes that ends with this one. None if the run goes on, or needs no line. */
function runOfPasses(last: Passed, events: TailsTable["events"]): number[] {
  const end = events.lastIndexOf(last);
  if (["passed", ...SAYS_ALL_PASSED].includes(events[end + 1]?.type)) return [];
  const seats: number[] = [];
  for (let index = end, event; (event = events[index])?.type === "passed"; index--) seats.unshift(event.seat);
  return seats;
}

export function tell(
  event: GameEvent,
  nameOf: (seat: number) => string,
  events: TailsTable["events"],
): string[] {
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
    case "passed": {
      const names = runOfPasses(event, events).map(nameOf);
      return names.length ? [t("app-tails-passed", { count: names.length, names: names.join(", ") })] : [];
    }
    case "trickster_drew":
      // A round's first card is no turn of his.
      if (events[events.lastIndexOf(event) - 1]?.type === "round_began") return [];
      return [t("app-tails-trickster-drew", { card: face(event.card) })];
    case "opening_moved":
      return [t("app-tails-opening-moved", { opening: event.opening })];
    case "round_won": {
      const card = event.stands_for
        ? t("app-tails-joker-as", { value: event.stands_for })
        : cardName(event.card);
      const { round, seat, flames, thefts } = event;
      const name = who(seat);
      return [
        t("app-tails-won", { name, round, card, count: flames }),
        ...thefts.map(({ victim, flames }) =>
          t("app-tails-stolen", { name, count: flames, victim: nameOf(victim) }),
        ),
        ...(seat === null ? [t("app-tails-flames-gone")] : []),
      ];
    }
    case "iguana_kept":
      return [t("app-tails-iguana-kept", { round: event.round })];
    // The board itself shows these.
    case "chose":
    case "round_began":
    case "hunt_began":
      return [];
  }
}
