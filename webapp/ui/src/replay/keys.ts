import type { Playback } from "./playback.svelte";

const ACTIONS: Record<string, (playback: Playback) => void> = {
  ArrowLeft: (playback) => playback.goTo(playback.index - 1),
  ArrowRight: (playback) => playback.goTo(playback.index + 1),
  ArrowUp: (playback) => playback.goToRound(playback.round - 1),
  ArrowDown: (playback) => playback.goToRound(playback.round + 1),
  Home: (playback) => playback.goTo(0),
  End: (playback) => playback.goTo(playback.last),
  " ": (playback) => playback.toggle(),
};

/** Steers a replay, unless the key already means something to the browser or to the control in focus. */
export function steer(playback: Playback, event: KeyboardEvent): void {
  const action = ACTIONS[event.key];
  const taken = event.key === " " ? "dialog, select, button" : "dialog, select, input";
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target instanceof Element && event.target.closest(taken)) return;
  event.preventDefault();
  action(playback);
}
