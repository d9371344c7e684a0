// The six characters by look, from the chest up, in a square of 64.
import { BERRY, GOLD, INK, oval, SHADE, type Shape, SNOW } from "./paper";

const SKIN = "#ffd9b8";
const BODY = "M9 66c0-14 9-20 23-20s23 6 23 20z";
const pair = (apart: number, y: number, rx: number, ry = rx) =>
  oval(32 - apart, y, rx, ry) + oval(32 + apart, y, rx, ry);
const face = (y: number): Shape[] => [
  ["#ff8f8fb0", pair(10, y + 4.5, 3, 2.2)],
  [INK, pair(6, y, 2, 2.4)],
  [SNOW, oval(26.7, y - 0.9, 0.75) + oval(38.7, y - 0.9, 0.75)],
];

const fatherFrost: Shape[] = [
  [BERRY, BODY],
  [SHADE, "M14 28c-5 16 4 28 18 35 14-7 23-19 18-35z"],
  [SNOW, "M15 28c-3 14 4 24 17 31 13-7 20-17 17-31z"],
  [SKIN, oval(32, 31, 14, 11)],
  ...face(31),
  [BERRY, oval(32, 44, 3, 2.6)],
  ["#e8f1fa", "M32 37c-5-2-7 3-13 2 2 6 10 6 13 2 3 4 11 4 13-2-6 1-8-4-13-2z"],
  ["#f58f82", oval(32, 36, 3.2, 2.7)],
  [BERRY, "M16 21C16 0 48 0 48 21z"],
  ["#ad2038", "M36 5.5c7 1.5 12 7 12 15.5h-7c1-6-1-12-5-15.5z"],
  [GOLD, "M32 8l3 4-3 4-3-4z"],
  [SHADE, "M17 23.5q15-4 30 0", 8],
  [SNOW, "M17 22q15-4 30 0", 7],
];

const snowMaiden: Shape[] = [
  ["#3585dd", BODY],
  [SNOW, "M20 49l12 6 12-6M32 55v10", 5],
  ["#2a6fc9", "M11 31C7 15 22 11 32 2c10 9 25 13 21 29z"],
  ["#72bdf7", "M16 30c-2-11 8-14 16-21 8 7 18 10 16 21z"],
  [SNOW, pair(18.5, 22, 1.4) + pair(14.5, 16, 1.4) + pair(7.5, 11, 1.4) + "M32 7l3 5-3 5-3-5z"],
  ["#eeb13c", oval(32, 33, 17, 15) + oval(17, 46, 4.5) + oval(18, 52, 4.2) + oval(20, 58, 3.6)],
  [SKIN, oval(32, 36, 14, 13)],
  ["#ffd463", "M16 35c-2-21 34-21 32 0-7-1-13-5-16-10-3 5-9 9-16 10z"],
  ...face(36),
  [BERRY, "M29 42.5q3 3 6 0", 1.6],
];

const elf: Shape[] = [
  ["#2f9a52", BODY],
  [BERRY, "M18 48l1 9 8-3 5 8 5-8 8 3 1-9z"],
  ["#f7b991", "M20 42C10 42 6 34 4 28l16 4h24l16-4c-2 6-6 14-16 14z"],
  [SKIN, oval(32, 36, 15, 14)],
  ["#d9662b", "M16 34l1-10h30l1 10-5-5-4 1-4-2-6 3-1-2-7 1z"],
  ["#1f7a3f", "M34 4c9-1 15 3 18 11l-13-3z"],
  ["#2f9a52", "M17 24C19 12 26 4 36 4c4 5 9 11 11 20z"],
  [BERRY, "M17.5 24.5q14.5-5 29 0", 5],
  [GOLD, oval(51, 16, 3.4)],
  ...face(36),
  ["#a32a35", "M27 41.5h10c-1 6-9 6-10 0z"],
  [SNOW, "M28.5 42.2h7", 1.4],
];

const reindeer: Shape[] = [
  ["#6b3f22", "M25 22c-6-4-8-8-7-14M20 17l-8-1M20 15l5-7M39 22c6-4 8-8 7-14M44 17l8-1M44 15l-5-7", 3.4],
  ["#965a30", BODY + "M20 32C12 34 7 29 6 24c7-2 12 0 16 4zM44 32c8 2 13-3 14-8-7-2-12 0-16 4z"],
  ["#f2b08d", "M18 30c-4 1-7-1-8-4 4 0 6 1 8 4zM46 30c4 1 7-1 8-4-4 0-6 1-8 4z"],
  ["#2f9a52", "M20 51q12 8 24 0", 4.5],
  ["#bd7d45", oval(32, 34, 15.5, 16)],
  ["#f7dfb9", oval(32, 43, 11, 8.5) + oval(32, 23, 1.5) + pair(4, 25, 1)],
  ...face(32),
  [BERRY, oval(32, 40, 4.6, 3.8)],
  ["#ffb3b3", oval(33.5, 38.7, 1.2)],
  [INK, "M28.5 46q3.5 2.5 7 0", 1.3],
  [GOLD, oval(32, 58, 3.6)],
];

const penguin: Shape[] = [
  ["#2b3352", BODY + oval(32, 31, 18.5)],
  [SNOW, oval(32, 62, 13, 12)],
  [SNOW, "M32 27c-4-10-15-6-15 6 0 9 7 14 15 14s15-5 15-14c0-12-11-16-15-6z"],
  ...face(33),
  ["#ff9a2e", "M27 38q5-4 10 0l-5 5.5z"],
  ["#8447cc", "M13 28C11 4 53 4 51 28", 3],
  ["#a56ae8", pair(19.5, 31, 5, 7)],
  ["#8447cc", "M32 52l-9-5v10zM32 52l9-5v10z"],
  ["#c49bf5", oval(32, 52, 2.6)],
];

const snowman: Shape[] = [
  ["#eef5fc", BODY],
  [SHADE, oval(32, 35, 17, 16)],
  [SNOW, oval(31, 34, 16, 15)],
  ["#1f8f8a", "M19 49q13 7 26 0M22 52l-2 9", 6],
  ["#4d6285", "M18 22l2-16 20-2 5 16z"],
  ["#7189b0", "M21 20l2-14 5-.6V20z"],
  ["#374868", "M16 23l31-3", 4],
  ...face(32),
  ["#f5761f", "M31 34.5l16 4-16 2c-3-1-3-5 0-6z"],
  [INK, pair(6, 42.5, 1) + pair(2.2, 44.5, 1) + oval(32, 60, 1.7)],
];

export const CHARACTERS = [fatherFrost, snowMaiden, elf, reindeer, penguin, snowman];
/** Behind each character, and the colour of their arrow. */
export const TINTS = ["#ffc2b5", "#bfe6ff", "#c9efa9", "#ffe39a", "#dfccff", "#ffbd80"];

/** It points right, from its handle at the origin. */
export const WAND: Shape[] = [
  ["#8f1a2e", "M0 0h20", 5],
  [SNOW, "M0 0h20", 3.4],
  [BERRY, "M2-1.7h3l2 3.4H4zM8-1.7h3l2 3.4h-3z"],
  [GOLD, "M31 0l-5 2.5-.5 5.5-4-4-5.5 1 2.5-5-2.5-5 5.5 1 4-4 .5 5.5z"],
];
