// Walks a real table through a finished game's steps, in either direction.
import { Table } from "../table/table.svelte";
import type { Replay, ReplayStep, Snapshot } from "../wire";

const PAUSE_MS = { least: 500, perLine: 700, most: 3600 };

export class Playback {
  readonly table: Table;
  readonly last: number;
  /** The step at which each round begins, from the first. */
  readonly roundStarts: number[] = [];
  index = $state(0);
  playing = $state(false);
  #timer = 0;

  constructor(
    code: string,
    readonly replay: Replay,
  ) {
    this.last = replay.steps.length - 1;
    replay.steps.forEach(({ round }, index) => (this.roundStarts[Math.max(1, round) - 1] ??= index));
    // No move is legal, so nothing is ever sent.
    this.table = new Table(code, this.#snapshot([]), () => new Promise(() => {}));
    this.#show(0, false);
  }

  get step(): ReplayStep {
    return this.replay.steps[this.index];
  }

  get round(): number {
    return Math.max(1, this.step.round);
  }

  /** One step on is shown in motion, and any other at once. */
  goTo(wanted: number): void {
    this.pause();
    const index = Math.max(0, Math.min(wanted, this.last));
    if (index !== this.index) this.#show(index, index === this.index + 1);
  }

  goToRound(round: number): void {
    this.goTo(round < 1 ? 0 : (this.roundStarts[round - 1] ?? this.last));
  }

  toggle(): void {
    if (this.playing) return this.pause();
    this.playing = true;
    if (this.index < this.last) return this.#playOn();
    this.#show(0, false);
    this.#wait();
  }

  pause(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  #playOn(): void {
    this.#show(this.index + 1, true);
    if (this.index === this.last) this.pause();
    else this.#wait();
  }

  #wait(): void {
    const pause = Math.min(PAUSE_MS.most, PAUSE_MS.least + PAUSE_MS.perLine * this.step.told.length);
    this.#timer = window.setTimeout(() => this.#playOn(), pause);
  }

  #show(index: number, inMotion: boolean): void {
    this.index = index;
    const { steps } = this.replay;
    const { reveal, events } = this.step;
    this.table.replayed = { reveal, before: steps[Math.max(0, index - 1)].reveal, events };
    this.table.update(this.#snapshot(inMotion ? events : eventsOf(steps.slice(0, index + 1))), !inMotion);
  }

  #snapshot(events: unknown[]): Snapshot {
    const { view, to_move } = this.step;
    return { ...this.replay.end, status: "playing", turn: this.index, legal: [], view, to_move, events };
  }
}

export const eventsOf = (steps: ReplayStep[]): unknown[] => steps.flatMap(({ events }) => events);
