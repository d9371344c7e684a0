// A drawing is a stack of paper shapes, back to front.

/** A colour and a path. With a width, the path is a strip of paper and not a filled shape. */
export type Shape = [colour: string, path: string, width?: number];

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

export const INK = "#33261f";
export const GOLD = "#ffc93f";
export const BERRY = "#d6334a";
export const SNOW = "#fff";
export const SHADE = "#d5e6f5";
