/** A moment of the game that can be felt and heard. */
export type Cue = "select" | "play" | "refuse" | "turn" | "count" | "gain" | "steal" | "hit" | "win";
