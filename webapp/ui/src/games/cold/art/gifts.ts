// A dearer gift is a bigger box. Each stands on the origin.
import { BERRY, GOLD, type Shape, SNOW } from "./paper";

function box(half: number, height: number, paper: string, lid: string, ribbon: string): Shape[] {
  return [
    [paper, `M${-half} 0v${-height}h${2 * half}V0z`],
    ["#0002", `M${half - 4} 0v${6 - height}H${-half}v-6h${2 * half}V0z`],
    [lid, `M${-half} ${-height}h${2 * half}`, 6],
    [ribbon, `M-2.5 0v${-height - 3}h5V0z`],
    [ribbon, `M0 ${-height - 4}c-12 1-9-11 0 0c9-11 12 1 0 0`, 2.6],
  ];
}

export const GIFTS: Record<number, { colour: string; shapes: Shape[] }> = {
  5: { colour: "#1f7a3f", shapes: box(9, 14, "#2f9a52", "#4bb86d", "#f0747f") },
  10: { colour: "#1f62b8", shapes: box(12, 19, "#3585dd", "#62aaf2", GOLD) },
  20: {
    colour: "#b8203a",
    shapes: [...box(15, 24, BERRY, "#ee5a6a", GOLD), [SNOW, "M-10-13h0M-7-6h0M8-13h0M7-5h0", 2.4]],
  },
};
