// A table's socket. It comes back by itself, and a command is sent until the server has answered it.
import { toast } from "../kit/toasts.svelte";
import { launch, onLeave, onReturn } from "../platform/bridge";
import { takeSocket } from "../platform/head-start";
import { SERVER } from "../platform/server";
import type {
  Ack,
  AskHint,
  ClientMessage,
  Error as Refusal,
  React,
  Reaction,
  Said,
  Say,
  ServerMessage,
  Snapshot,
  TableRequest,
} from "../wire";
import { t } from "../words/words.svelte";

type Request = TableRequest | React | Say | AskHint;
type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type Command = WithoutId<Request>;
export type Answer = Ack | Refusal;

/** The last three are final. */
export type Link = "connecting" | "open" | "reconnecting" | "unauthorized" | "forbidden" | "missing";

export interface Listener {
  /** The first snapshot of each socket carries all events so far; the others, only the new ones. */
  snapshot(snapshot: Snapshot, first: boolean): void;
  reaction(reaction: Reaction | Said): void;
  link(link: Link): void;
}

const FINAL_CLOSE_CODES: Record<number, Link> = { 4401: "unauthorized", 4403: "forbidden", 4404: "missing" };
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 8000;
const QUIET_MS = 15_000;
const ANSWER_MS = 5000;
const OPENING_MS = 10_000;
const HIDDEN_MS = 5000;

export class Connection {
  #socket: WebSocket | null = null;
  #ready = false;
  #failures = 0;
  /** Whichever is due next: a retry, a ping, or giving up on a silent socket. */
  #timer = 0;
  #answerDue = false;
  #unanswered = new Map<string, { request: Request; resolve: (answer: Answer) => void }>();
  #sleepTimer = 0;
  #asleep = false;
  #watchers = [onReturn(() => this.#wake()), onLeave(() => this.#sleepSoon())];

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    window.addEventListener("online", this.#check);
    window.addEventListener("offline", this.#drop);
    this.#open();
    if (document.hidden) this.#sleepSoon();
  }

  send(command: Command): Promise<Answer> {
    const request = { ...command, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    return new Promise((resolve) => {
      this.#unanswered.set(request.id, { request, resolve });
      if (this.#ready) this.#ask(request);
    });
  }

  close(): void {
    for (const stopWatching of this.#watchers) stopWatching();
    clearTimeout(this.#sleepTimer);
    window.removeEventListener("online", this.#check);
    window.removeEventListener("offline", this.#drop);
    this.#hangUp();
  }

  #open(): void {
    const url = `${SERVER.replace("http", "ws")}/api/tables/${this.code}/ws`;
    const { socket, frames } = takeSocket(url) ?? { socket: new WebSocket(url), frames: [] };
    const hello: ClientMessage = { type: "hello", init_data: launch.initData, reactions: true, talk: true };
    socket.onopen ??= () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(FINAL_CLOSE_CODES[code]);
    this.#socket = socket;
    this.#after(OPENING_MS, () => this.#lost());
    // Not at once: whoever made this connection does not hold it yet.
    queueMicrotask(() => frames.forEach((frame) => this.#receive(JSON.parse(frame))));
  }

  #receive(message: ServerMessage): void {
    this.#answerDue = false;
    this.#after(QUIET_MS, this.#check);
    if (message.type === "table") {
      const first = !this.#ready;
      if (first) this.#resume();
      else this.listener.link("open");
      this.listener.snapshot(message, first);
    } else if (message.type === "reaction" || message.type === "said") {
      this.listener.reaction(message);
    } else if (message.type === "error" && message.id === null) {
      // The server has lost its store, or has no room for us. A snapshot follows when all is well.
      toast(message.message);
      this.listener.link("reconnecting");
    } else if ((message.type === "ack" || message.type === "error") && message.id !== null) {
      this.#unanswered.get(message.id)?.resolve(message);
      this.#unanswered.delete(message.id);
    }
  }

  #resume(): void {
    this.#ready = true;
    this.#failures = 0;
    this.listener.link("open");
    // The ids are the same, so what did arrive before the break is not done twice.
    for (const { request, resolve } of this.#unanswered.values()) {
      if (request.type !== "react" && request.type !== "say") {
        this.#ask(request);
        continue;
      }
      // A reaction or a phrase belongs to its moment.
      this.#unanswered.delete(request.id);
      resolve({
        type: "error",
        id: request.id,
        code: "stale_turn",
        message: t("app-not-sent"),
        reason: null,
      });
    }
  }

  /** The bot calls only players who are not at the table, so a page that nobody sees must leave it. */
  #sleepSoon(): void {
    clearTimeout(this.#sleepTimer);
    this.#sleepTimer = window.setTimeout(() => {
      if (this.#unanswered.size) return this.#sleepSoon();
      this.#asleep = true;
      this.#hangUp();
      this.listener.link("reconnecting");
    }, HIDDEN_MS);
  }

  #wake(): void {
    clearTimeout(this.#sleepTimer);
    this.#asleep = false;
    this.#check();
  }

  /** A socket can die without closing, so whatever is sent must be followed by some answer. */
  #ask(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
    if (!this.#answerDue) this.#after(ANSWER_MS, () => this.#lost());
    this.#answerDue = true;
  }

  #check = (): void => {
    if (this.#ready) this.#ask({ type: "ping" });
    else if (this.#socket === null && !this.#asleep) this.#open();
  };

  #drop = (): void => {
    if (this.#socket) this.#lost();
  };

  #lost(final?: Link): void {
    if (final) {
      this.close();
    } else {
      this.#hangUp();
      // Jitter keeps a restarted server from being met by everybody at once.
      const pause = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
      this.#after(pause * (0.5 + Math.random() / 2), () => this.#open());
    }
    this.listener.link(final ?? "reconnecting");
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#ready = this.#answerDue = false;
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, ms);
  }
}
