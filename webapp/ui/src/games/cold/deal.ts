import type { ColdTable } from "./cold";

const ROW_SIZE = 6;
const inOrder = (cards: number[]) => [...cards].sort().join();

/** Each row is the deck's next six cards, joined in one variant by what was left of the row before. */
export function followsDeal(deal: unknown, events: ColdTable["events"]): boolean {
  const { points } = deal as { points: number[] };
  let left: number[] = [];
  return events.every((event) => {
    if (event.type === "took") left.splice(left.indexOf(event.points), 1);
    if (event.type !== "row_dealt") return true;
    const dealt = points.slice((event.round - 1) * ROW_SIZE, event.round * ROW_SIZE);
    const possible = [dealt, [...dealt, ...left]].map(inOrder);
    left = [...event.row];
    return possible.includes(inOrder(event.row));
  });
}
