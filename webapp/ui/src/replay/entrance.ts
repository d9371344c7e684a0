// Opens a replay at a step other than its first.
import { openReplay } from "../platform/route.svelte";

let entrance = 0;

export function openReplayAt(code: string, step: number): void {
  entrance = step;
  openReplay(code);
}

/** The step that was asked for, once. */
export function takeEntrance(): number {
  const step = entrance;
  entrance = 0;
  return step;
}
