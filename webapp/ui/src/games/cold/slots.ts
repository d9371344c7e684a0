// The row as it lies on the table.

export interface Slot {
  points: number;
  /** Zero where a card has been taken: the others stay put, so that nothing moves under a finger. */
  count: number;
}

const MOST_LAID_OUT = 6;
const countIn = (row: number[], points: number) => row.filter((other) => other === points).length;

/** Equal cards are stacked on request, or when there are too many. Of equal cards, the `tapped` slots empty first. */
export function slotsOf(row: number[], taken: number[], tapped: number[], stacked: boolean): Slot[] {
  const dealt = [...row, ...taken].sort((one, other) => other - one);
  if (stacked || dealt.length > MOST_LAID_OUT) {
    return [...new Set(dealt)].map((points) => ({ points, count: countIn(row, points) }));
  }
  const slots = dealt.map((points) => ({ points, count: 1 }));
  for (const points of taken) {
    const gone = [...tapped.map((place) => slots[place]), ...slots].find(
      (slot) => slot.count && slot.points === points,
    );
    if (gone) gone.count = 0;
  }
  return slots;
}
