// Where everybody sits on the table's grid of three columns and four rows.
export interface Place {
  area: string;
  side: "left" | "right" | "end" | "list";
}

const left = (from: number, to: number): Place => ({ area: `${from} / 1 / ${to} / 2`, side: "left" });
const right = (from: number, to: number): Place => ({ area: `${from} / 3 / ${to} / 4`, side: "right" });
const TOP: Place = { area: "1 / 1 / 2 / 4", side: "end" };
const BOTTOM: Place = { area: "4 / 1 / 5 / 4", side: "end" };
export const IN_LIST: Place = { area: "auto", side: "list" };

/** By the number of chairs: clockwise, ending with the viewer's. */
export const PLACES: Record<number, Place[]> = {
  2: [TOP, BOTTOM],
  3: [left(1, 3), right(1, 3), BOTTOM],
  4: [left(2, 4), TOP, right(2, 4), BOTTOM],
  5: [left(3, 4), left(1, 3), right(1, 3), right(3, 4), BOTTOM],
  6: [left(3, 4), left(2, 3), TOP, right(2, 3), right(3, 4), BOTTOM],
};
