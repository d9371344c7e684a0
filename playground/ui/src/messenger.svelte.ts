import { follow, request } from "./server";
import { themeFor } from "./theme";
import type { Account, Actions, AppAddress, Chat, Message, Snapshot } from "./types";

const TOAST_MS = 6000;
// `?client=6.0` makes the phones pose as an older Telegram.
const CLIENT_VERSION = new URLSearchParams(location.search).get("client") ?? undefined;

export interface Notice {
  text: string;
  alert: boolean;
}

export interface OpenApp {
  account: Account;
  url: string;
}

/** The state of the page: who is looking, at which chat, and which phones are out. */
class Messenger {
  snapshot = $state.raw<Snapshot>();
  connected = $state(true);
  dark = $state(matchMedia("(prefers-color-scheme: dark)").matches);
  draft = $state("");
  replyTo = $state.raw<Message>();
  /** By account: nobody sees the answer to another's tap. */
  notices = $state<Record<number, Notice | undefined>>({});
  /** By account: who has put the Mini App on their home screen. */
  shortcuts: Record<number, boolean> = {};
  apps = $state.raw<OpenApp[]>([]);
  picker = $state.raw<{ chats: Chat[]; pick: (chat?: Chat) => void }>();
  #accountId = $state<number>();
  #chatId = $state<number | "private">();

  theme = $derived(themeFor(this.dark));
  username = $derived(this.snapshot?.bot.username ?? "");
  account = $derived(
    this.snapshot?.accounts.find(({ id }) => id === this.#accountId) ?? this.snapshot?.accounts[0],
  );
  chats = $derived(this.account ? this.chatsOf(this.account) : []);
  chat = $derived(
    this.chats.find((chat) => (chat.private ? "private" : chat.id) === this.#chatId) ?? this.chats[0],
  );

  connect(): void {
    follow(
      (snapshot) => {
        this.snapshot = snapshot;
        this.connected = true;
      },
      () => (this.connected = false),
    );
  }

  chatsOf(account: Account): Chat[] {
    return this.snapshot?.chats.filter((chat) => chat.members.includes(account.id)) ?? [];
  }

  /** Without a chat, the same group or the new account's private chat stays in view. */
  show(account: Account, chatId?: number): void {
    this.#accountId = account.id;
    this.replyTo = undefined;
    if (chatId !== undefined) this.#chatId = chatId === account.id ? "private" : chatId;
  }

  notify(account: Account, text: string, alert = false): void {
    this.notices[account.id] = text ? { text, alert } : undefined;
    const shown = this.notices[account.id];
    if (alert) return;
    setTimeout(() => {
      if (this.notices[account.id] === shown) this.notices[account.id] = undefined;
    }, TOAST_MS);
  }

  /** Gives undefined when the action fails, and tells the visitor why. */
  async act<Name extends keyof Actions>(
    account: Account,
    name: Name,
    fields: Actions[Name][0],
  ): Promise<Actions[Name][1] | undefined> {
    try {
      return await request(account.id, name, fields);
    } catch (error) {
      this.notify(this.account ?? account, `Playground: ${error instanceof Error ? error.message : error}`);
      return undefined;
    }
  }

  pickChat(chats: Chat[]): Promise<Chat | undefined> {
    this.picker?.pick();
    return new Promise((resolve) => {
      const pick = (chat?: Chat) => {
        this.picker = undefined;
        resolve(chat);
      };
      this.picker = { chats, pick };
    });
  }

  /** An account has one phone, so a second launch takes the first one's place. */
  async openApp(account: Account, address: AppAddress = {}): Promise<void> {
    const launch = await this.act(account, "launch", {
      ...address,
      theme: this.theme,
      version: CLIENT_VERSION,
    });
    if (!launch) return;
    const index = this.apps.findIndex((app) => app.account.id === account.id);
    const app = { account, url: launch.url };
    this.apps = index < 0 ? [...this.apps, app] : this.apps.map((old, at) => (at === index ? app : old));
  }

  closeApp(closed: OpenApp): void {
    this.apps = this.apps.filter((app) => app !== closed);
  }
}

export const messenger = new Messenger();
