// Small things, each centred on the origin and about 24 across.
import { BERRY, GOLD, oval, SHADE, type Shape, SNOW } from "./paper";

const ARMS = [0, 1, 2, 3, 4, 5]
  .map((arm) => {
    const [cos, sin] = [Math.cos((arm * Math.PI) / 3), Math.sin((arm * Math.PI) / 3)];
    const point = (x: number, y: number) =>
      `${(x * cos - y * sin).toFixed(2)} ${(x * sin + y * cos).toFixed(2)}`;
    return `M0 0L${point(0, 10)}M${point(-2.6, 8.4)}L${point(0, 5.8)}L${point(2.6, 8.4)}`;
  })
  .join("");

export const flake = (colour: string, width = 1.7): Shape[] => [[colour, ARMS, width]];

export const BOLT: Shape[] = [
  ["#8fd8fa", "M0-15l4 5 6-1v6l5 5-5 4v7l-6-1-4 5-4-5-6 1V4l-5-4 5-5v-6l6 1z"],
  ["#1f74c9", oval(0, 0, 10)],
  ...flake(SNOW, 1.4),
];

export const PUFF: Shape[] = [
  ["#b3a9c9", oval(-7, 3, 6) + oval(7, 3, 6) + oval(0, 4, 6.5)],
  ["#d9d2e8", oval(-7, 1, 5.5) + oval(7, 1.5, 5) + oval(0, -2, 7.5)],
  ["#b3a9c9", oval(10, -8, 2) + oval(-10, -8, 1.4)],
  ["#5d5278", "M-3-1h0M3-1h0M-1 3h2", 1.7],
];

/** Two wands, crossed. */
export const DUEL: Shape[] = [
  ["#8f1830", "M-10 12L6-5", 3.2],
  [BERRY, "M10 12L-6-5", 3.2],
  [SNOW, "M-8 9.9l1-1.1M-4.5 6.2l1-1.1M8 9.9l-1-1.1M4.5 6.2l-1-1.1", 1.6],
  ["#f0a81c", "M-8-14l2 4.5 5 .5-3.7 3.3 1 4.9L-8-3.3l-4.3 2.5 1-4.9L-15-9l5-.5z"],
  ["#f0a81c", "M8-14l2 4.5 5 .5-3.7 3.3 1 4.9L8-3.3l-4.3 2.5 1-4.9L1-9l5-.5z"],
  ["#ffe08a", oval(-8, -7, 2) + oval(8, -7, 2)],
];

export const FLAG: Shape[] = [
  ["#9fb8d1", "M-7-10c6-4 10 3 18-1V4C3 8-1 1-7 5z"],
  [SNOW, "M-7-11c6-4 10 3 17-1V2C3 6-1-1-7 3z"],
  [SHADE, "M1-11.5q2 .8 4 .5V3.5Q3 3.8 1 3z"],
  ["#a9703f", "M-8-12v24", 2.4],
];

export const CROWN: Shape[] = [
  [GOLD, "M-9 7l-2-13 6 5 5-8 5 8 6-5-2 13z"],
  ["#e09a1a", "M-8 7H8", 3],
  [BERRY, oval(0, 1, 2)],
];

/** Three times as big: it holds a whole portrait. */
export const ICE_BLOCK: Shape[] = [
  ["#8fd8faa8", "M-27-33h54l6 6v54l-6 6h-54l-6-6v-54z"],
  ["#5db4e6c0", "M33-27v54l-6 6h-54l-6-6h60v-60z"],
  ["#ffffffc0", "M-26-8l16-16M-26 2l5-5M12 21l9-9", 3],
  [SNOW, "M-33-27l6-7h54l6 7-6 1-3 8-3-8H8l-2 5-3-5h-21l-3 10-4-10z"],
];
