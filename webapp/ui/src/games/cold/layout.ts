// Where things lie on the table, in pixels from the top left of its area.
import type { Size } from "../../table/Room.svelte";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** The diameter of a medallion. */
  size: number;
  /** The width of a name plate, and of a card in the row. */
  plate: number;
  card: number;
  centre: Point;
  radius: Point;
  /** By seat. */
  places: Point[];
}

const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

/** `seats` go clockwise and end with the one at the bottom. An open hand takes a line by each name. */
export function layOut({ width, height, rem }: Size, seats: number[], openHands: boolean): Layout {
  const size = clamp(2.875 * rem, Math.min(width / 5.9, height / 7.2), 5.25 * rem);
  const plate = clamp(6.25 * rem, size * 1.8, 10 * rem);
  const labels = (size * 0.22 + 1.6 * rem) * (openHands ? 1.5 : 1);
  const centre = { x: width / 2, y: height / 2 };
  const radius = {
    x: Math.min(centre.x - 18, height * 0.6),
    y: Math.min(centre.y - labels - size / 2, width * 0.66),
  };
  const places: Point[] = [];
  seats.forEach((seat, place) => {
    const turn = (place + 1) / seats.length;
    // On a narrow table, a seat level with the row would have its name under the cards, so it moves up.
    const nudge = width < 400 && turn % 0.5 === 0.25 ? (0.5 - turn) / 3 : 0;
    const angle = 2 * Math.PI * (turn + nudge);
    places[seat] = {
      x: Math.round(clamp(plate / 2, centre.x - radius.x * Math.sin(angle), width - plate / 2)),
      y: centre.y + radius.y * Math.cos(angle),
    };
  });
  // The row, three cards wide, must clear each seat either sideways or lengthways.
  const room = places.map(({ x, y }) =>
    Math.max((Math.abs(x - centre.x) - size * 0.85) / 1.6, (Math.abs(y - centre.y) - size * 0.85) / 0.8),
  );
  const card = clamp(2.75 * rem, Math.min(...room), size * 1.05);
  return { width, height, size, plate, card, centre, radius, places };
}

export const degrees = (from: Point, to: Point) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

function towards(from: Point, to: Point, distance: number): Point {
  const part = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** Every arrow keeps to its right, like traffic, so two that face each other never share a line. */
export function arrowBetween({ places, size, centre }: Layout, seat: number, target: number) {
  const [from, to] = [places[seat], places[target]];
  const middle = towards(from, to, Math.hypot(to.x - from.x, to.y - from.y) / 2);
  const right = { x: middle.x - (to.y - from.y), y: middle.y + (to.x - from.x) };
  const lane = towards(middle, right, size * 0.55);
  // Between neighbours it also bows to the middle of the table, clear of their names.
  const gap = Math.abs(seat - target);
  const bow = gap === 1 || gap === places.length - 1 ? 0.42 : 0;
  const bend = { x: lane.x + (centre.x - middle.x) * bow, y: lane.y + (centre.y - middle.y) * bow };
  return {
    hand: towards(from, bend, size * 0.4),
    start: towards(from, bend, size * 0.8),
    bend,
    end: towards(to, bend, size * 0.62 + 9),
  };
}
