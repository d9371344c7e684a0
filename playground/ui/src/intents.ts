// What a real client does with a link, a button or a command.

import { messenger } from "./messenger.svelte";
import type { Account, BotLink, Button, Chat, Message } from "./types";

export async function send(account: Account, chat: Chat, text: string): Promise<void> {
  const replyTo = messenger.replyTo?.key;
  messenger.replyTo = undefined;
  await messenger.act(account, "say", { chat: chat.id, text, replyTo });
}

export async function sendCommand(account: Account, chat: Chat, command: string): Promise<void> {
  await send(
    account,
    chat,
    chat.private || command.includes("@") ? command : `${command}@${messenger.username}`,
  );
}

export async function forward(account: Account, chat: Chat, message: Message): Promise<void> {
  const to = await messenger.pickChat(messenger.chatsOf(account));
  if (!to) return;
  messenger.show(account, to.id);
  await messenger.act(account, "forward", { chat: chat.id, message: message.key, to: to.id });
}

export async function openLink(account: Account, url: string): Promise<void> {
  const address = new URL(url.includes("://") ? url : `http://${url}`);
  if (address.hostname !== "t.me") {
    if (/^https?:$/.test(address.protocol)) window.open(address, "_blank", "noopener");
  } else if (address.pathname.startsWith("/share")) {
    const parts = [address.searchParams.get("url"), address.searchParams.get("text")];
    await draftInChosenChat(account, parts.filter(Boolean).join("\n"));
  } else {
    const link = await messenger.act(account, "readLink", { url });
    if (link) await openBotLink(account, link);
    else if (link === null) messenger.notify(account, `This link leads out of the playground: ${url}`);
  }
}

async function openBotLink(account: Account, { action, payload }: BotLink): Promise<void> {
  if (action === "startapp") return messenger.openApp(account, { startParam: payload });
  if (action === "startgroup") {
    const group = await messenger.pickChat(messenger.chatsOf(account).filter((chat) => !chat.private));
    if (!group) return;
    messenger.show(account, group.id);
    await messenger.act(account, "startInGroup", { chat: group.id, payload });
    return;
  }
  messenger.show(account, account.id);
  if (action === "start")
    await messenger.act(account, "say", { chat: account.id, text: `/start ${payload ?? ""}` });
}

export async function draftInChosenChat(account: Account, text: string): Promise<void> {
  const chat = await messenger.pickChat(messenger.chatsOf(account));
  if (!chat) return;
  messenger.show(account, chat.id);
  messenger.draft = text;
}

export async function pressButton(
  account: Account,
  chat: Chat,
  message: Message,
  button: Button,
): Promise<void> {
  const queryElsewhere = button.switch_inline_query ?? button.switch_inline_query_chosen_chat?.query;
  if (button.callback_data !== undefined) {
    messenger.notify(account, "");
    const answer = await messenger.act(account, "tap", {
      chat: chat.id,
      message: message.key,
      data: button.callback_data,
    });
    if (answer?.text) messenger.notify(account, answer.text, answer.alert);
    if (answer?.url) await openLink(account, answer.url);
  } else if (button.url) {
    await openLink(account, button.url);
  } else if (button.web_app) {
    await messenger.openApp(account, { url: button.web_app.url });
  } else if (button.copy_text) {
    await copy(account, button.copy_text.text);
  } else if (button.switch_inline_query_current_chat !== undefined) {
    messenger.draft = `@${messenger.username} ${button.switch_inline_query_current_chat}`;
  } else {
    await draftInChosenChat(account, `@${messenger.username} ${queryElsewhere ?? ""}`);
  }
}

async function copy(account: Account, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    messenger.notify(account, `Copied: ${text}`);
  } catch {
    messenger.notify(account, text, true);
  }
}
