// What a moment of the game feels and sounds like.
export type Cue = "select" | "play" | "refuse" | "turn" | "count" | "gain" | "steal" | "hit" | "win";

export function cue(name: Cue): void {
  document.dispatchEvent(new CustomEvent("cue", { detail: name }));
}
