// The faces of the cards, 50 by 70.
import { GIFTS } from "./gifts";
import { GOLD, type Shape } from "./paper";
import { BOLT, CROWN, flake, PUFF } from "./things";

export type Face = number | "attack" | "blank" | "steward" | "back";

interface Design {
  frame: string;
  picture: Shape[];
  at: [x: number, y: number, scale: number];
  paper?: string;
}

const DESIGNS: Record<Exclude<Face, number>, Design> = {
  attack: { frame: "#1f74c9", picture: BOLT, at: [25, 34, 1.25] },
  blank: { frame: "#8d80ad", picture: PUFF, at: [25, 34, 1.35] },
  steward: { frame: GOLD, picture: CROWN, at: [25, 35, 1.6], paper: "#5a2f8f" },
  back: { frame: "#fff6e3", picture: flake("#fff6e3"), at: [25, 34, 1.2], paper: "#b8203a" },
};

export const designOf = (face: Face): Design =>
  typeof face === "number"
    ? { frame: GIFTS[face].colour, picture: GIFTS[face].shapes, at: [25, 61, 1] }
    : DESIGNS[face];
