<script lang="ts">
  import { openLink, sendCommand } from "../intents";
  import type { Account, Chat } from "../types";
  import Moment from "./Moment.svelte";
  import type { Span } from "./spans";

  const { account, chat, spans }: { account: Account; chat: Chat; spans: Span[] } = $props();

  function follow(event: MouseEvent, url: string): void {
    event.preventDefault();
    void openLink(account, url);
  }
</script>

{#snippet render(list: Span[])}
  {#each list as { text, entity, children }, index (index)}
    {#if !entity}
      {text}
    {:else if entity.type === "url" || entity.type === "text_link"}
      {const url = $derived(entity.url ?? (text.includes("://") ? text : `https://${text}`))}
      <a href={/^https?:/.test(url) ? url : "#"} onclick={(event) => follow(event, url)}>
        {@render render(children)}
      </a>
    {:else if entity.type === "bot_command"}
      <button onclick={() => sendCommand(account, chat, text)}>{text}</button>
    {:else if entity.unix_time !== undefined && entity.date_time_format}
      <Moment unix={entity.unix_time} format={entity.date_time_format} language={account.language} />
    {:else}
      <span class={entity.type}>{@render render(children)}</span>
    {/if}
  {/each}
{/snippet}

{@render render(spans)}

<style>
  a,
  button,
  .mention,
  .email,
  .hashtag,
  .cashtag,
  .phone_number,
  .text_mention {
    color: var(--link_color);
    text-decoration: none;
  }

  a:hover,
  button:hover,
  .underline {
    text-decoration: underline;
  }

  .bold {
    font-weight: 700;
  }

  .italic {
    font-style: italic;
  }

  .strikethrough {
    text-decoration: line-through;
  }

  .code,
  .pre {
    font-family: ui-monospace, monospace;
    font-size: 0.9em;
  }

  .spoiler:not(:hover) {
    filter: blur(4px);
  }

  .pre,
  .blockquote,
  .expandable_blockquote {
    display: inline-block;
    width: 100%;
    margin: 2px 0;
    padding: 2px 8px;
    border-left: 3px solid var(--link_color);
    border-radius: 4px;
    background: var(--hover);
  }
</style>
