<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { pressButton } from "../intents";
  import type { Account, Button, Chat, Message } from "../types";

  const { account, chat, message }: { account: Account; chat: Chat; message: Message } = $props();

  const waiting = new SvelteSet<string>();

  async function press(button: Button, place: string): Promise<void> {
    waiting.add(place);
    try {
      await pressButton(account, chat, message, button);
    } finally {
      waiting.delete(place);
    }
  }
</script>

{#each message.keyboard as row, rowIndex (rowIndex)}
  <div class="row">
    {#each row as button, index (index)}
      {const place = $derived(`${account.id}/${rowIndex}/${index}`)}
      <button
        class={button.style}
        disabled={button.disabled !== undefined}
        aria-busy={waiting.has(place)}
        title={button.text}
        onclick={() => press(button, place)}
      >
        {button.text}
        {#if button.callback_data === undefined && !button.disabled}<i aria-hidden="true">↗</i>{/if}
      </button>
    {/each}
  </div>
{/each}

<style>
  .row {
    display: flex;
    gap: 3px;
    margin-top: 3px;
  }

  /* Equal widths and clipped labels, as on a phone: a label that is too long shows here too. */
  button {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 9px 4px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--key);
    color: #fff;
    font-size: 14px;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button:hover:enabled {
    filter: brightness(1.15);
  }

  [aria-busy="true"] {
    opacity: 0.7;
  }

  .primary {
    background: var(--button_color);
  }

  .success {
    background: #2b8347;
  }

  .danger {
    background: #c4423f;
  }

  i {
    position: absolute;
    top: 1px;
    right: 4px;
    font-size: 10px;
    font-style: normal;
  }
</style>
