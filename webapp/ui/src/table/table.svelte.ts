// A table as its screens see it: the latest snapshot, all events so far, and ways to act.
// It knows nothing of sockets, so anything that can answer commands with snapshots can drive it.
import { cue } from "../kit/feedback";
import { toast } from "../kit/toasts.svelte";
import type { Snapshot, TableEvent } from "../wire";
import { isolate, t } from "../words/words.svelte";
import type { Answer, Command } from "./connection";

export type Draft = Snapshot["draft"];

/** What a step of a replay shows besides a watcher's view. */
export interface Replayed<Event, Reveal> {
  /** The secret cards after this step, and before it. */
  reveal: Reveal;
  before: Reveal;
  /** Those of this step alone, whichever way it was reached. */
  events: Event[];
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export class Table<View = unknown, Move = unknown, Event = unknown, Reveal = unknown> {
  snapshot: Snapshot;
  events = $state.raw<(Event | TableEvent)[]>([]);
  /** The events that the latest snapshot brought, to be shown in motion. None after a reconnection. */
  news = $state.raw<(Event | TableEvent)[]>([]);
  /** A move that a lesson or a hint points at. */
  suggested = $state.raw<Move | null>(null);
  /** Null unless this is a replay. */
  replayed = $state.raw<Replayed<Event, Reveal> | null>(null);
  /** There is no connection. Commands wait for one. */
  offline = $state(false);
  #sent = $state.raw<{ turn: number; move: Move; accepted: boolean } | null>(null);
  #latest: { command: Command; accepted: Promise<boolean> } | null = null;
  #draft = $state.raw<{ turn: number; draft: Draft } | null>(null);
  /** A plan from this screen, until a snapshot comes that the server made after storing it. */
  #plan = $state.raw<{ moves: Move[]; stored: boolean } | null>(null);
  #clockAhead = $state(0);
  /** This person has asked to go straight to the result. */
  skipping = $state(false);

  constructor(
    readonly code: string,
    first: Snapshot,
    private readonly transport: (command: Command) => Promise<Answer>,
  ) {
    this.snapshot = $state.raw(first);
    this.update(first, true);
  }

  update(snapshot: Snapshot, withAllEvents: boolean): void {
    const events = snapshot.events as (Event | TableEvent)[];
    if (withAllEvents) this.events = events;
    else if (events.length) this.events = [...this.events, ...events];
    if (snapshot.turn !== this.snapshot.turn) this.suggested = null;
    if (this.#plan?.stored) this.#plan = null;
    // A failover may have lost an accepted move, and then its turn is to be played again.
    if (withAllEvents && this.#sent?.accepted) this.#sent = null;
    this.news = withAllEvents ? [] : events;
    this.snapshot = snapshot;
    this.#clockAhead = Date.now() - snapshot.now;
  }

  /** The server's time: a phone's own clock may be wrong. */
  now(): number {
    return Date.now() - this.#clockAhead;
  }

  get view(): View {
    return this.snapshot.view as View;
  }

  /** This person's move in this turn, from the moment of the tap. A refusal takes it back. */
  get sent(): Move | null {
    return this.#sent?.turn === this.snapshot.turn && !this.held ? this.#sent.move : null;
  }

  /** A move waits for the connection, and is not shown as made. */
  get held(): boolean {
    return this.offline && this.#sent?.turn === this.snapshot.turn && !this.#sent.accepted;
  }

  /** What may be played now. */
  get legal(): Move[] {
    return this.sent || this.held || this.snapshot.paused?.until ? [] : (this.snapshot.legal as Move[]);
  }

  get myTurn(): boolean {
    return this.legal.length > 0;
  }

  /** The half-made choice of this turn: from this screen, else as the server has kept it. */
  get draft(): Draft {
    return this.#draft?.turn === this.snapshot.turn ? this.#draft.draft : this.snapshot.draft;
  }

  get me() {
    const { you, players } = this.snapshot;
    return you === null ? null : players[you];
  }

  get isHost(): boolean {
    return this.me !== null && this.snapshot.you === this.snapshot.host;
  }

  /** A name that is safe inside a sentence. */
  nameOf = (seat: number): string => isolate(this.snapshot.players[seat].name);

  /** All seats clockwise, ending with this person's, which lies nearest to their hand. */
  get seats(): number[] {
    const { you, players } = this.snapshot;
    return players.map((_, place) => (place + (you ?? -1) + 1) % players.length);
  }

  /** The last command was refused for who the person is, so no way round it should be offered. */
  isKeptOut = false;

  /** Shows a refusal, and says whether the command was accepted. A second tap before the answer adds nothing. */
  send(command: Command): Promise<boolean> {
    if (!this.#latest || !isSame(this.#latest.command, command)) {
      this.#latest = { command, accepted: this.#ask(command) };
    }
    return this.#latest.accepted;
  }

  async #ask(command: Command): Promise<boolean> {
    const answer = await this.transport(command);
    if (this.#latest?.command === command) this.#latest = null;
    if (answer.type === "error") {
      toast(answer.message);
      cue("refuse");
    }
    this.isKeptOut = answer.type === "error" && ["barred", "not_invited"].includes(answer.code);
    return answer.type === "ack";
  }

  async play(move: Move): Promise<void> {
    if (!this.myTurn) return;
    const sent = { turn: this.snapshot.turn, move, accepted: false };
    this.#sent = sent;
    const accepted = await this.send({ type: "move", turn: sent.turn, move });
    if (this.#sent === sent) this.#sent = accepted ? { ...sent, accepted } : null;
  }

  /** What may be decided ahead, with quick hunts. */
  get plannable(): Move[] {
    return (this.snapshot.plannable ?? []) as Move[];
  }

  isPlanned(move: Move): boolean {
    // A plan that has not reached the server makes no move.
    const own = this.offline && !this.#plan?.stored ? null : this.#plan;
    const plan = own?.moves ?? this.snapshot.plan ?? [];
    return [plan, this.plannable].every((moves) => moves.some((other) => isSame(other, move)));
  }

  /** Decides a move ahead, or takes that back. */
  async togglePlan(round: number, toggled: Move): Promise<void> {
    if (this.offline) return toast(t("app-not-sent"));
    const moves = this.plannable.filter((move) => this.isPlanned(move) !== isSame(move, toggled));
    const plan = { moves, stored: false };
    this.#plan = plan;
    const answer = await this.transport({ type: "plan", round, moves });
    if (answer.type === "ack") plan.stored = true;
    else if (this.#plan === plan) this.#plan = null;
    // A plan that comes after its round needs no apology.
    if (answer.type === "error" && answer.code !== "stale_turn") toast(answer.message);
  }

  async skip(): Promise<void> {
    this.skipping = true;
    this.skipping = await this.send({ type: "skip" });
  }

  /** Nobody else is a person, so there is a hint to be had and nobody to react to. */
  get isAlone(): boolean {
    return (
      this.me !== null && this.snapshot.players.filter((each) => !each.computer || each.away).length === 1
    );
  }

  /** Somebody else sits here who could be reported or blocked. A group has admins for that. */
  get mayReport(): boolean {
    const { status, in_shared_chat, host, series } = this.snapshot;
    // A result has few controls, and spares one only where nobody was host, and at a rematch.
    const isOffered = status === "over" ? host === null || series !== null : status === "playing";
    return isOffered && this.me !== null && !this.isAlone && !in_shared_chat;
  }

  async askForHint(): Promise<void> {
    const answer = await this.transport({ type: "hint" });
    if (answer.type === "error") toast(answer.message);
    else if (answer.hint?.turn === this.snapshot.turn) this.suggested = answer.hint.move as Move;
  }

  /** The clock keeps a draft if the turn runs out. One that comes too late needs no apology. */
  saveDraft(draft: Draft): void {
    this.#draft = { turn: this.snapshot.turn, draft };
    void this.transport({ type: "draft", ...this.#draft });
  }
}
