// Who each of the ten opossums is. The shapes lie over a head of 64 by 64.
export type Costume = [fill: string, d: string][];

const [INK, WHITE, GOLD, RED, STEEL, TEAL] = ["#2b2438", "#fff", "#ffc93c", "#d3303f", "#aeb9cc", "#1fb5ad"];
const dot = (x: number, y: number, radius: number) => `M${x} ${y - radius}a${radius} ${radius} 0 10.1 0z`;

const JESTER: Costume = [
  ["#7b3fc9", "M32 26H11Q9 13-4 19 4-5 24 9z"],
  [TEAL, "M32 26h21q2-13 15-7Q60-5 40 9z"],
  [RED, "M20 25Q20-3 46-6q-7 12-2 31z"],
  [GOLD, `M9 22h46l-4 8-6-4-7 4-6-4-6 4-7-4-6 4z${dot(-4, 22, 4.5)}${dot(68, 22, 4.5)}${dot(48, -6, 4.5)}`],
];
const BABY: Costume = [
  [
    "#f7a8c4",
    "M7 36a7 7 0 01-1-13 8 8 0 018-12 10 10 0 0118-6 10 10 0 0118 6 8 8 0 018 12 7 7 0 01-1 13Q32 6 7 36z",
  ],
  [WHITE, "M8 36q24-38 48 0-24-26-48 0z"],
  [TEAL, "M32 49a12 8 0 10.1 0z"],
  [GOLD, dot(32, 58, 5)],
];
const SCAMP: Costume = [
  [TEAL, "M12 25a20 19 0 0140 0z"],
  [GOLD, "M23 25q1-14 9-19 8 5 9 19zM32-2q-18-9-18 0t18 0q18-9 18 0t-18 0z"],
  [RED, `M10 23h50q7 7-4 6H10zM30.5-2h3v9h-3z${dot(32, -2, 3)}`],
  ["#b5651d", [15, 20, 44, 49].map((x) => dot(x, 44 + (x % 2), 1.4)).join("")],
];
const COOK: Costume = [
  ["#b9c2d4", "M15 27V13a11 11 0 015-21 14 14 0 0126 0 11 11 0 013 21v14z"],
  [WHITE, "M17 18v-7a9 9 0 014-17 12 12 0 0124 0 9 9 0 012 17v7zM17 20h30v5H17z"],
  [INK, "M32 51q-9-7-15 0-5 2-7-4 0 15 22 8 22 7 22-8-2 6-7 4-6-7-15 0z"],
];
const ROCKER: Costume = [
  ["#ff3d9a", "M24 24L17 3l8 5 2-18 7 12 8-12 1 17 8-4-11 21z"],
  [INK, "M7 29h50v4h-3c0 16-19 14-20 2h-4c-1 12-20 14-20-2H7z"],
  ["#8fe3ff", "M15 39l5-7h4l-6 9zM39 39l5-7h4l-6 9z"],
  [GOLD, dot(4, 24, 3.5)],
];
const PIRATE: Costume = [
  [GOLD, "M-3 20Q10 17 15 5q17-16 34 0 5 12 18 15-5 10-35 5Q2 30-3 20z"],
  [INK, `M1 22Q12 19 17 7q15-14 30 0 5 12 16 15-5 6-31 4-26 2-31-4zM13 26l44 14-1 3-44-14z${dot(42, 37, 8)}`],
  [WHITE, `${dot(32, 10, 5)}M23 14l19 7-1 2-19-7zM41 14l-19 7 1 2 19-7z`],
];
const SHERIFF: Costume = [
  ["#b97a3c", "M16 20L20-2q6-4 12 1 6-5 12-1l4 22z"],
  ["#7d4a22", "M-5 11q10 10 37 6 27 4 37-6 0 19-37 17Q-5 30-5 11z"],
  [GOLD, "M32 3l2.5 5 5.5 1-4 4 1 5-5-2.5-5 2.5 1-5-4-4 5.5-1z"],
  [RED, "M7 45q25 5 50 0L32 72z"],
  [WHITE, dot(22, 52, 2) + dot(42, 52, 2) + dot(32, 55, 2) + dot(32, 64, 2)],
];
const VIKING: Costume = [
  ["#e8c98f", "M16 24Q-8 20 1-2q3 14 18 14zM48 24Q72 20 63-2q-3 14-18 14z"],
  ["#7c889f", "M11 27a21 22 0 0142 0z"],
  [GOLD, "M9 23h46v6H35l-3 11-3-11H9zM29 5h6v19h-6z"],
  ["#e8731c", "M8 42q10 10 24 5 14 5 24-5 2 15-7 23l-3-4-6 11-3-3-5 7-5-7-3 3-6-11-3 4q-9-8-7-23z"],
  ["#ee6585", "M32 47a5.5 4 0 10.1 0z"],
];
const KNIGHT: Costume = [
  [RED, "M29 9Q26-13 47-9q13 3 14 17Q46-3 36 9z"],
  [STEEL, "M6 44V30a26 24 0 0152 0v14q-6 18-26 24Q12 62 6 44zM13 29v11q19 7 38 0V29z"],
  ["#66728a", "M5 23q27-8 54 0v6H5zM30 6h4v15h-4zM21 49h3v9h-3zM30.5 50h3v12h-3zM40 49h3v9h-3z"],
];
const QUEEN: Costume = [
  ["#e39a0b", "M13 26L7 0l14 10L32-8l11 18L57 0l-6 26z"],
  [GOLD, `M13 26L7 0l14 10L32-8v34z${dot(7, 0, 3.5)}${dot(32, -8, 3.5)}${dot(57, 0, 3.5)}`],
  [RED, "M32 8l5 7-5 7-5-7z"],
  [WHITE, "M12 22h40a3 3 0 010 7H12a3 3 0 010-7z"],
  [INK, `${[18, 27, 37, 46].map((x) => dot(x, 25.5, 1.3)).join("")}M21 34l-7-3 5 6zM43 34l7-3-5 6z`],
];

/** By card. */
export const COSTUMES = [JESTER, BABY, SCAMP, COOK, ROCKER, PIRATE, SHERIFF, VIKING, KNIGHT, QUEEN];
