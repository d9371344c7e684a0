// One stay at a table: its socket, its game's code, and what passes there without being stored.
import { type Game, loadGame } from "../games/game";
import { account } from "../platform/account.svelte";
import type { Reaction, Said, Snapshot } from "../wire";
import { Connection, type Link } from "./connection";
import { isQueue, noteSearch, searchAt } from "./queue";
import { noteHash } from "./seen-hashes";
import { Table } from "./table.svelte";
import { LAST_LOOK_MS, tempoOf } from "./tempo";

const SHOWN_MS = { reaction: 2800, said: 4500 };
const FAREWELL_MS = 5000;

export class Visit {
  table = $state.raw<Table | null>(null);
  game = $state.raw<Game | null>(null);
  gameFailed = $state(false);
  link = $state<Link>("connecting");
  /** The game has just ended, and the board stays to show how. */
  lastLook = $state(false);
  /** The latest of each seat. */
  reactions = $state.raw<(Reaction | Said)[]>([]);
  #connection: Connection;

  constructor(private readonly code: string) {
    this.#connection = this.#connect();
  }

  /** For somebody who was turned away, and has since been given a seat. */
  knockAgain(): void {
    if (this.link !== "forbidden") return;
    this.link = "connecting";
    this.#connection = this.#connect();
  }

  #connect(): Connection {
    return new Connection(this.code, {
      snapshot: (snapshot, first) => this.#show(snapshot, first),
      reaction: (reaction) => this.#react(reaction),
      link: (link) => {
        this.link = link;
        if (this.table) this.table.offline = link !== "open";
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

  /** Shows the lobby whether this person is in the tutorial. If that comes too late, it needs no apology. */
  showLearning(on: boolean): void {
    void this.#connection.send({ type: "learning", on });
  }

  endLastLook(): void {
    this.lastLook = false;
  }

  /** Whoever goes away from a queue leaves it, even before its first snapshot has come. */
  async end(): Promise<void> {
    if (this.table ? this.table.me && isQueue(this.table.snapshot) : searchAt(this.code)) {
      const patience = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
      await Promise.race([this.#connection.send({ type: "leave" }), patience]);
    }
    this.#connection.close();
  }

  #show(snapshot: Snapshot, first: boolean): void {
    if (snapshot.status === "playing" && snapshot.hash) noteHash(this.code, snapshot.hash);
    if (snapshot.you !== null && snapshot.status === "playing" && searchAt(this.code)) noteSearch(null);
    if (!this.table) {
      this.table = new Table(this.code, snapshot, (command) => this.#connection.send(command));
      return this.fetchGame(snapshot.game);
    }
    const ends = !first && this.table.snapshot.status === "playing" && snapshot.status === "over";
    if (ends && !this.table.skipping) {
      this.lastLook = true;
      setTimeout(() => this.endLastLook(), LAST_LOOK_MS / tempoOf(snapshot));
    }
    this.table.update(snapshot, first);
  }

  #react(reaction: Reaction | Said): void {
    const isOthers = reaction.seat !== this.table?.snapshot.you;
    if (reaction.type === "said" && isOthers && account.home?.mutes_talk) return;
    this.reactions = [...this.reactions.filter(({ seat }) => seat !== reaction.seat), reaction];
    setTimeout(
      () => (this.reactions = this.reactions.filter((shown) => shown !== reaction)),
      SHOWN_MS[reaction.type],
    );
  }
}
