// The shapes of playground/page/snapshot.py and actions.py.

export interface Snapshot {
  bot: { name: string; username: string; hasMiniApp: boolean; id: number; photo: string | null };
  accounts: Account[];
  chats: Chat[];
}

export interface Account {
  id: number;
  name: string;
  language: string | null;
  botDescription: string;
  menuApp: { text: string; url: string } | null;
}

export interface Chat {
  id: number;
  private: boolean;
  title: string;
  hasBot: boolean;
  members: number[];
  commands: Record<number, { command: string; description: string }[]>;
  messages: Message[];
}

export interface Message {
  key: string;
  senderId: number;
  sender: string;
  date: number;
  text: string;
  entities: Entity[];
  keyboard: Button[][];
  photo: string | null;
  document: SentFile | null;
  topic: string | null;
  forwardedFrom: string | null;
  quote: { sender: string; text: string } | null;
  service: boolean;
  viaBot: boolean;
  edited: boolean;
  onlyFor: number | null;
  inPlaceOf: string | null;
}

export interface SentFile {
  id: string;
  name: string;
  size: number;
}

export interface Entity {
  type: string;
  offset: number;
  length: number;
  url?: string;
  unix_time?: number;
  date_time_format?: string;
}

export interface Button {
  text: string;
  style?: "primary" | "success" | "danger";
  callback_data?: string;
  url?: string;
  web_app?: { url: string };
  copy_text?: { text: string };
  switch_inline_query?: string;
  switch_inline_query_current_chat?: string;
  switch_inline_query_chosen_chat?: { query?: string };
  disabled?: object;
}

export interface Answer {
  text: string;
  alert: boolean;
  url: string | null;
}

export interface InlineResult {
  id: string;
  title: string;
  description: string;
}

export interface BotLink {
  action: "chat" | "start" | "startapp" | "startgroup";
  payload: string | null;
}

export interface AppAddress {
  url?: string;
  startParam?: string | null;
}

/** For each action, what it takes and what it gives. */
export interface Actions {
  say: [{ chat: number; text: string; replyTo?: string }, null];
  forward: [{ chat: number; message: string; to: number }, null];
  tap: [{ chat: number; message: string; data: string }, Answer];
  delete: [{ chat: number; message: string }, null];
  search: [{ chat: number; query: string }, InlineResult[]];
  sendResult: [{ chat: number; result: InlineResult }, null];
  share: [{ chat: number; prepared: string }, null];
  allowWriting: [object, null];
  startInGroup: [{ chat: number; payload: string | null }, null];
  readLink: [{ url: string }, BotLink | null];
  launch: [AppAddress & { theme: object; version?: string }, { url: string }];
}
