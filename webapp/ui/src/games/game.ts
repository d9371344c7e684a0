// What the shell needs from a game. Each folder here exports one from its `index.ts`, under the game's id.
import type { Component } from "svelte";
import type { Table } from "../table/table.svelte";
import type { TableEvent } from "../wire";

export interface Game<View = unknown, Move = unknown, Event = unknown, Reveal = unknown> {
  /** Fills the screen under the top bar while the game is played. In a replay it is the table alone, face up. */
  Board: Component<{ table: Table<View, Move, Event, Reveal> }>;
  /** A player's colour or character. The CSS variable `--portrait` gives its size. */
  Portrait: Component<{ look: number; name: string }>;
  progress(view: View): { round: number; rounds: number };
  /** A seat's score so far, for a latecomer who chooses one. */
  score?(view: View, seat: number): number;
  /** An event in words, for the log: a line for each thing that is worth telling. It may tell a run of `events` at its last. */
  tell(event: Event, nameOf: (seat: number) => string, events: (Event | TableEvent)[]): string[];
  /** Whether the cards that came up in a game are those of the deal that was revealed after it. */
  followsDeal(deal: unknown, events: (Event | TableEvent)[]): boolean;
  /** What everybody has before the first round is played, if not nothing. */
  startingScore?: number;
  /** For the result: why a seat scored nothing in the round of these events. */
  Setback?: Component<{ events: Event[]; seat: number }>;
  /** A word about a seat in the final scores, where the score alone would mislead. */
  remark?(view: View, seat: number): string | null;
}

const games = import.meta.glob<Game>("./*/index.ts", { import: "default" });

export const loadGame = async (id: string): Promise<Game> => games[`./${id}/index.ts`]();
