import { t } from "../../words/words.svelte";
import type { ColdTable } from "./cold";
import { lastOutcome } from "./outcome";
import type { GameEvent } from "./wire";

export function tell(
  event: GameEvent,
  nameOf: (seat: number) => string,
  events: ColdTable["events"],
): string[] {
  const about = (id: string, seats: number[]) =>
    seats.length ? [t(id, { count: seats.length, names: seats.map(nameOf).join(", ") })] : [];
  switch (event.type) {
    case "wands_shown":
      return [t("app-cold-wands-shown")];
    case "duel": {
      const targets = lastOutcome(events.slice(0, events.lastIndexOf(event) + 1))?.targets ?? [];
      const wasted = targets.flatMap((target, seat) =>
        target !== null && event.surrendered.includes(target) && !event.surrendered.includes(seat)
          ? [t("app-cold-wasted", { name: nameOf(seat), target: nameOf(target) })]
          : [],
      );
      return [
        t("app-cold-duel", { round: event.round }),
        ...about("app-cold-surrender", event.surrendered),
        ...wasted,
        ...event.shown.map(({ seat, target, card }) =>
          t("app-cold-shot", { name: nameOf(seat), target: nameOf(target), card: t(`cold-card-${card}`) }),
        ),
        ...(event.sharers.length ? about("app-cold-sharers", event.sharers) : [t("app-cold-no-sharers")]),
      ];
    }
    case "frozen_out":
      return [t("app-cold-frozen-out", { name: nameOf(event.seat) })];
    case "took":
      return [t("app-cold-took", { name: nameOf(event.seat), count: event.points })];
    case "steward_taken":
    case "steward_passed":
      return [t("app-cold-new-steward", { name: nameOf(event.seat) })];
    // The board itself shows these.
    case "row_dealt":
    case "decided":
      return [];
  }
}
