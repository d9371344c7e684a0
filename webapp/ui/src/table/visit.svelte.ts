// One stay at a table: its socket, its game's code, and what passes there without being stored.
import { type Game, loadGame } from "../games/game";
import { account } from "../platform/account.svelte";
import type { Reaction, Snapshot } from "../wire";
import { Connection, type Link } from "./connection";
import { noteHash } from "./seen-hashes";
import { Table } from "./table.svelte";

const LAST_LOOK_MS = 3500;
const REACTION_MS = 2800;

export class Visit {
  table = $state.raw<Table | null>(null);
  game = $state.raw<Game | null>(null);
  gameFailed = $state(false);
  link = $state<Link>("connecting");
  /** The game has just ended, and the board stays to show how. */
  lastLook = $state(false);
  /** The latest of each seat. */
  reactions = $state.raw<Reaction[]>([]);
  #connection: Connection;

  constructor(private readonly code: string) {
    this.#connection = new Connection(code, {
      snapshot: (snapshot, first) => this.#show(snapshot, first),
      reaction: (reaction) => this.#react(reaction),
      link: (link) => {
        this.link = link;
        if (link === "unauthorized") account.obstacle ??= "expired";
      },
    });
  }

  fetchGame(id: string): void {
    loadGame(id).then(
      (game) => (this.game = game),
      () => (this.gameFailed = true),
    );
  }

  endLastLook(): void {
    this.lastLook = false;
  }

  end(): void {
    this.#connection.close();
  }

  #show(snapshot: Snapshot, first: boolean): void {
    if (snapshot.status === "playing" && snapshot.hash) noteHash(this.code, snapshot.hash);
    if (!this.table) {
      this.table = new Table(this.code, snapshot, (command) => this.#connection.send(command));
      return this.fetchGame(snapshot.game);
    }
    const ends = !first && this.table.snapshot.status === "playing" && snapshot.status === "over";
    if (ends && !this.table.skipping) {
      this.lastLook = true;
      setTimeout(() => this.endLastLook(), LAST_LOOK_MS);
    }
    this.table.update(snapshot, first);
  }

  #react(reaction: Reaction): void {
    this.reactions = [...this.reactions.filter(({ seat }) => seat !== reaction.seat), reaction];
    setTimeout(() => (this.reactions = this.reactions.filter((shown) => shown !== reaction)), REACTION_MS);
  }
}
