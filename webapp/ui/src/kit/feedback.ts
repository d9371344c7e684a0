// What a moment of the game feels and sounds like.
import { type Haptic, vibrate } from "../platform/bridge";
import type { Cue } from "./cues";
import { sound } from "./sound.svelte";

const HAPTICS: Record<Cue, Haptic> = {
  select: "selection",
  play: "light",
  refuse: "error",
  turn: "medium",
  count: "rigid",
  gain: "soft",
  steal: "heavy",
  hit: "heavy",
  win: "success",
};

/** A board and the shell may both cue one moment. */
const SAME_MOMENT_MS = 60;
const lastAt = new Map<Cue, number>();
let hushed = false;

/** Nothing is felt or heard until the returned function is called. */
export function hush(): () => void {
  hushed = true;
  return () => (hushed = false);
}

export function cue(name: Cue): void {
  const now = performance.now();
  if (hushed || document.hidden || now - (lastAt.get(name) ?? -Infinity) < SAME_MOMENT_MS) return;
  lastAt.set(name, now);
  vibrate(HAPTICS[name]);
  sound.play(name);
}
