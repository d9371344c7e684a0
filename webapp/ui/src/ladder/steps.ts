import type { Ladder } from "../wire";

/** The step that Play now seats, from 1. Whoever has won them all stays at the top. */
export const stepOf = ({ won, steps }: Ladder) => Math.min(won + 1, steps.length);
