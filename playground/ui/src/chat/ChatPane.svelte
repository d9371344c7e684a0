<script lang="ts">
  import { sendCommand } from "../intents";
  import { messenger } from "../messenger.svelte";
  import Popup from "../Popup.svelte";
  import type { Account, Chat } from "../types";
  import Bubble from "./Bubble.svelte";
  import Composer from "./Composer.svelte";

  const { account, chat }: { account: Account; chat: Chat } = $props();

  const visible = $derived(chat.messages.filter(({ onlyFor }) => onlyFor === null || onlyFor === account.id));
  // An ephemeral message can stand in another's place.
  const messages = $derived(
    visible
      .filter(({ inPlaceOf }) => !visible.some(({ key }) => key === inPlaceOf))
      .map((message) => visible.filter(({ inPlaceOf }) => inPlaceOf === message.key).pop() ?? message),
  );
  const notice = $derived(messenger.notices[account.id]);
</script>

<section aria-label="Chat">
  <div class="tabs" role="tablist" aria-label="Chats">
    {#each messenger.chats as other (other.id)}
      <button
        role="tab"
        aria-label={other.private ? "Private chat" : other.title}
        aria-selected={other.id === chat.id}
        onclick={() => messenger.show(account, other.id)}
      >
        <b>{other.title}</b>
        <span class="hint">
          {other.private
            ? "private chat"
            : `group of ${other.members.length}${other.hasBot ? "" : ", no bot"}`}
        </span>
      </button>
    {/each}
  </div>

  <div class="wall">
    {#key chat.id}
      <div class="scroller">
        <div class="messages" role="log" aria-label="Messages">
          {#each messages as message (message.key)}
            <Bubble {account} {chat} {message} />
          {/each}
          {#if !chat.hasBot && messages.length === 0}
            <div class="welcome">
              <p>The bot is not in this group. Send @{messenger.username} to call it as a guest.</p>
            </div>
          {/if}
          {#if chat.private && messages.length === 0}
            <div class="welcome">
              <p>{account.botDescription || "No messages here yet."}</p>
              <button class="filled" onclick={() => sendCommand(account, chat, "/start")}>Start</button>
            </div>
          {/if}
        </div>
      </div>
    {/key}
    <div class="toast" role="status">
      {#if notice && !notice.alert}<p>{notice.text}</p>{/if}
    </div>
    {#if notice?.alert}
      <Popup text={notice.text} choices={[{ label: "OK", choose: () => messenger.notify(account, "") }]} />
    {/if}
  </div>

  <Composer {account} {chat} />
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-right: 1px solid var(--section_separator_color);
    background: var(--bg_color);
  }

  .tabs {
    display: flex;
    overflow-x: auto;
  }

  [role="tab"] {
    display: grid;
    flex: 1;
    padding: 7px 12px 5px;
    border-bottom: 3px solid transparent;
    outline-offset: -2px;
    white-space: nowrap;
  }

  [aria-selected="true"] {
    border-color: var(--link_color);
    color: var(--link_color);
  }

  .wall {
    position: relative;
    background: var(--wallpaper);
  }

  /* A reversed column keeps to the newest message unless the visitor has scrolled up. */
  .scroller {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    overflow-y: auto;
  }

  .messages {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px;
  }

  .welcome {
    margin: 0 auto 24vh;
    max-width: 320px;
    padding: 4px 18px 16px;
    border-radius: 14px;
    background: var(--bubble);
    text-align: center;
    white-space: pre-line;
  }

  .toast {
    position: absolute;
    inset: 10px 16px auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }

  .toast p {
    margin: 0;
    padding: 10px 14px;
    border-radius: 12px;
    background: light-dark(#202a33f2, #e8eef4f5);
    color: light-dark(#fff, #111);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
