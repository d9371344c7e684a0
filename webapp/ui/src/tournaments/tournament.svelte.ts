// A tournament as its screens see it. However many of them follow it, one poll keeps it fresh.
import { onMount } from "svelte";
import { attempt, refreshHome } from "../platform/account.svelte";
import { ApiError } from "../platform/api";
import { onReturn } from "../platform/bridge";
import type { TournamentChange, TournamentPage } from "../wire";
import { callToTable, liveTableOf } from "./calling";
import { type Action, requests } from "./requests";

const POLL_MS = 2000;
/** A crowd asks less often, since each of them gets everybody's row. */
const POLL_MS_PER_ENTRANT = 20;
const AT_EASE = 5;
const FAR_OFF_MS = 3600_000;
/** The server needs a moment to deal. */
const DEALING_MS = 600;

export const isLive = ({ status }: TournamentPage) => status === "open" || status === "playing";

/** The table that takes a weekly night's place opens a moment after its sign-up has closed. */
const awaitsOneTable = (page: TournamentPage) => page.closed_because === "one_table" && !page.tables.length;

export class Tournament {
  page = $state.raw<TournamentPage | null>(null);
  missing = $state(false);
  /** The last poll failed. The page stays as it was. */
  offline = $state(false);
  busy = $state(false);
  #clockAhead = $state(0);
  /** For each follower, whether it shows the tournament's course. */
  #followers: boolean[] = [];
  #asked = 0;
  #timer = 0;
  #stopWaking = () => {};

  constructor(readonly code: string) {}

  now(): number {
    return Date.now() - this.#clockAhead;
  }

  /** Until the returned function is called. */
  follow(closely: boolean): () => void {
    if (this.#followers.push(closely) === 1) this.#stopWaking = onReturn(this.#poll);
    void this.#poll();
    return () => {
      this.#followers.splice(this.#followers.indexOf(closely), 1);
      if (this.#followers.length === 0) this.#stopWaking();
    };
  }

  async act(action: Action): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await attempt(async () => this.#showAnswer(await requests.act(this.code, action)));
    this.busy = false;
    this.#pollLater();
  }

  /** A refusal is thrown, for the form to show. */
  async change(change: TournamentChange): Promise<void> {
    this.#showAnswer(await requests.change(this.code, change));
    this.#pollLater();
  }

  #showAnswer(page: TournamentPage): void {
    // A poll that is under way may know nothing of this.
    this.#asked++;
    this.#show(page);
    void refreshHome();
  }

  #poll = async (): Promise<void> => {
    if (document.hidden && this.page) return;
    clearTimeout(this.#timer);
    const asked = ++this.#asked;
    const answer = await requests.page(this.code).catch((error: Error) => error);
    if (asked !== this.#asked) return;
    this.missing = answer instanceof ApiError && answer.status === 404;
    if (answer instanceof Error) this.offline = true;
    else this.#show(answer);
    this.#pollLater();
  };

  #show(page: TournamentPage): void {
    this.page = page;
    this.offline = false;
    this.#clockAhead = Date.now() - page.now;
    callToTable(page);
  }

  #pollLater(): void {
    clearTimeout(this.#timer);
    if (this.missing || (this.page && !isLive(this.page) && !awaitsOneTable(this.page))) return;
    this.#timer = window.setTimeout(() => this.#followers.length && this.#poll(), this.#pause());
  }

  #pause(): number {
    const { page } = this;
    if (!page || this.offline) return POLL_MS;
    const due = page.status === "open" ? page.starts_at : page.next_round_at;
    const left = due === null ? null : Math.max(0, due - this.now());
    const isAtEase = !this.#followers.includes(true) && (liveTableOf(page) || (left ?? 0) > FAR_OFF_MS);
    const usual = (POLL_MS + POLL_MS_PER_ENTRANT * page.standings.length) * (isAtEase ? AT_EASE : 1);
    return Math.min(usual, (left ?? Infinity) + DEALING_MS);
  }
}

const known: Record<string, Tournament> = Object.create(null);

/** Keeps a tournament fresh for as long as the calling component lives. */
export function followTournament(code: string, { closely }: { closely: boolean }): Tournament {
  const tournament = (known[code] ??= new Tournament(code));
  onMount(() => tournament.follow(closely));
  return tournament;
}
