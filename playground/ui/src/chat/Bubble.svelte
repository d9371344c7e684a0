<script lang="ts">
  import Avatar from "../Avatar.svelte";
  import { forward } from "../intents";
  import { messenger } from "../messenger.svelte";
  import { hueOf } from "../theme";
  import type { Account, Chat, Message } from "../types";
  import Attachment from "./Attachment.svelte";
  import Keyboard from "./Keyboard.svelte";
  import RichText from "./RichText.svelte";
  import { nest } from "./spans";

  const { account, chat, message }: { account: Account; chat: Chat; message: Message } = $props();

  const own = $derived(message.senderId === account.id);
  const signed = $derived(!own && !chat.private);
  const time = $derived(new Date(message.date * 1000).toLocaleTimeString([], { timeStyle: "short" }));
  const remarks = $derived(
    [
      message.forwardedFrom && `forwarded from ${message.forwardedFrom}`,
      message.viaBot && `via @${messenger.username}`,
      !chat.hasBot && message.senderId === messenger.snapshot?.bot.id && "guest",
      message.topic,
      message.onlyFor && "only you see this",
    ]
      .filter(Boolean)
      .join(" · "),
  );
  const tools = [
    { label: "Reply", icon: "↩", use: () => (messenger.replyTo = message) },
    { label: "Forward", icon: "→", use: () => forward(account, chat, message) },
    {
      label: "Delete message",
      icon: "×",
      use: () => messenger.act(account, "delete", { chat: chat.id, message: message.key }),
    },
  ];
</script>

{#if message.service}
  <p class="service">{message.text}</p>
{:else}
  <article class={{ own }} aria-label="Message from {message.sender}">
    {#if signed}<Avatar id={message.senderId} name={message.sender} size={32} />{/if}
    <div class={["column", message.keyboard.length > 0 && "wide"]}>
      <div class={["bubble", message.onlyFor !== null && "ephemeral"]}>
        {#if signed || remarks}
          <div>
            {#if signed}<b class="sender" style:--hue={hueOf(message.senderId)}>{message.sender}</b>{/if}
            <span class="hint">{remarks}</span>
          </div>
        {/if}
        {#if message.quote}
          <div class="quote"><b>{message.quote.sender}</b><br />{message.quote.text}</div>
        {/if}
        {#if message.photo}<img src="photos/{message.photo}" alt="Sent by {message.sender}" />{/if}
        {#if message.document}<Attachment file={message.document} />{/if}
        <span class="text"><RichText {account} {chat} spans={nest(message.text, message.entities)} /></span>
        <span class="time hint">{message.edited ? "edited " : ""}{time}</span>
        {#if message.onlyFor === null}
          <div class="tools">
            {#each tools as { label, icon, use } (label)}
              <button class="hint" aria-label={label} title={label} onclick={use}>{icon}</button>
            {/each}
          </div>
        {/if}
      </div>
      <Keyboard {account} {chat} {message} />
    </div>
  </article>
{/if}

<style>
  .service {
    justify-self: center;
    margin: 0;
    padding: 3px 10px;
    border-radius: 12px;
    background: var(--key);
    color: #fff;
    font-size: 13px;
  }

  article {
    display: flex;
    gap: 8px;
  }

  .own {
    justify-content: end;
  }

  .column {
    min-width: 0;
    max-width: 88%;
  }

  .wide {
    width: 400px;
  }

  .bubble {
    position: relative;
    display: flow-root;
    padding: 6px 10px;
    border-radius: 14px;
    background: var(--bubble);
    box-shadow: 0 1px 1px #0002;
    overflow-wrap: anywhere;
  }

  .ephemeral {
    outline: 2px dashed var(--link_color);
    outline-offset: -2px;
  }

  .own .bubble {
    background: var(--own-bubble);
  }

  .sender {
    color: light-dark(oklch(0.5 0.15 var(--hue)), oklch(0.78 0.12 var(--hue)));
    font-size: 14px;
  }

  .quote {
    margin: 3px 0;
    padding: 2px 8px;
    overflow: hidden;
    border-left: 3px solid var(--link_color);
    border-radius: 4px;
    background: var(--hover);
    font-size: 13px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  img {
    display: block;
    max-width: 100%;
    margin: 4px 0;
    border-radius: 8px;
  }

  .text {
    white-space: pre-wrap;
  }

  .time {
    float: right;
    margin: 5px 0 0 10px;
    font-size: 11px;
  }

  .tools {
    position: absolute;
    top: -10px;
    right: -6px;
    display: flex;
    gap: 4px;
    opacity: 0;
  }

  .tools button {
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--bg_color);
    box-shadow: 0 1px 3px #0005;
  }

  .bubble:hover .tools,
  .tools:has(:focus-visible) {
    opacity: 1;
  }

  @media (hover: none) {
    .tools {
      display: none;
    }
  }
</style>
