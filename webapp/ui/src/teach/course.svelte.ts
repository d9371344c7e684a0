// Walks a real table through a tutorial's steps, standing in for the server.
import type { Answer, Command } from "../table/connection";
import { Table } from "../table/table.svelte";
import type { TutorialStep } from "../wire";
import { t } from "../words/words.svelte";

const PAUSE_MS = { least: 900, perEvent: 600, most: 3600 };

export class Course {
  readonly table: Table;
  index = $state(0);
  /** The lesson of this step is still on the screen. */
  reading = $state(false);
  finished = $state(false);
  #timer = 0;

  constructor(
    readonly steps: TutorialStep[],
    from: number,
  ) {
    this.index = Math.min(from, steps.length - 1);
    const events = steps.slice(0, this.index + 1).flatMap(({ snapshot }) => snapshot.events);
    this.table = new Table("", { ...this.step.snapshot, events }, async (command) => this.#answer(command));
    this.#begin();
  }

  get step(): TutorialStep {
    return this.steps[this.index];
  }

  /** The person has read the lesson. */
  goOn(): void {
    this.reading = false;
    if (!this.step.move) this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #begin(): void {
    const { lesson, move, snapshot } = this.step;
    this.reading = lesson !== null;
    this.table.suggested = move;
    if (lesson || move) return;
    const pause = Math.min(PAUSE_MS.most, PAUSE_MS.least + PAUSE_MS.perEvent * snapshot.events.length);
    this.#timer = window.setTimeout(() => this.#advance(), pause);
  }

  #advance(): void {
    if (this.index === this.steps.length - 1) {
      this.finished = true;
      return;
    }
    this.index++;
    this.table.update(this.step.snapshot, false);
    this.#begin();
  }

  #answer(command: Command): Answer {
    const { move, task } = this.step;
    if (command.type === "move") {
      if (!move) return refusal(t(this.reading ? "app-tutorial-not-yet" : "refusal-not_your_turn"));
      if (fingerprint(command.move) !== fingerprint(move)) {
        return refusal(t("app-tutorial-other-move", { task: task ?? "" }));
      }
      this.#advance();
    } else if (command.type !== "draft") {
      return refusal(t("app-tutorial-real-only"));
    }
    return { type: "ack", id: "", version: this.table.snapshot.version };
  }
}

function refusal(message: string): Answer {
  return { type: "error", id: null, code: "illegal_move", message, reason: null };
}

/** The same for equal moves, in whatever order their fields and cards come. */
function fingerprint(value: unknown): string {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value.map(fingerprint)
    : Object.entries(value).map(([key, part]) => `${key}:${fingerprint(part)}`);
  return `(${parts.sort().join()})`;
}
