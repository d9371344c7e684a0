import type { TailsTable } from "./tails";

/** The iguana turns up her cards in the deal's order, and so does the Trickster in each round. */
export function followsDeal(deal: unknown, events: TailsTable["events"]): boolean {
  const { iguana, trickster = [] } = deal as { iguana: number[]; trickster?: number[][] };
  let toDraw: number[] = [];
  return events.every((event) => {
    if (event.type === "trickster_drew") return event.card === toDraw.shift();
    if (event.type !== "round_began") return true;
    toDraw = [...(trickster[event.round - 1] ?? [])];
    return event.iguana === iguana[event.round - 1];
  });
}
