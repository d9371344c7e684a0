// The last duel and its sharing, read from the events: the view forgets them when the next round begins.
import type { TableEvent } from "../../wire";
import type { Duel, GameEvent } from "./wire";

export interface Outcome {
  duel: Duel;
  /** By seat: where each wand pointed, and the points taken since. */
  targets: (number | null)[];
  gains: number[];
}

export type Verdict = "share" | "hit" | "surrendered" | "wasted";

export function lastOutcome(events: (GameEvent | TableEvent)[]): Outcome | null {
  let outcome: Outcome | null = null;
  let targets: Outcome["targets"] = [];
  for (const event of events) {
    if (event.type === "wands_shown") targets = event.targets;
    else if (event.type === "duel") outcome = { duel: event, targets, gains: targets.map(() => 0) };
    else if (event.type === "took" && outcome) outcome.gains[event.seat] += event.points;
  }
  return outcome;
}

/** Null for a seat that was out before the duel. */
export function verdictOn(duel: Duel, seat: number): Verdict | null {
  if (duel.sharers.includes(seat)) return "share";
  if (duel.surrendered.includes(seat)) return "surrendered";
  if (duel.hits.includes(seat)) return "hit";
  return duel.wasted.includes(seat) ? "wasted" : null;
}
