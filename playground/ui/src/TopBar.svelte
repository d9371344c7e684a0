<script lang="ts">
  import Avatar from "./Avatar.svelte";
  import { messenger } from "./messenger.svelte";

  // The page knows nothing of the bot, so it suggests the first command that is the bot's own.
  const commands = $derived(messenger.account && messenger.chats[0]?.commands[messenger.account.id]);
  const firstCommand = $derived(
    commands?.find(({ command }) => !["start", "help"].includes(command))?.command,
  );
</script>

<header>
  <h1>Playground</h1>
  <div class="accounts" role="group" aria-label="Account">
    {#each messenger.snapshot?.accounts ?? [] as account (account.id)}
      <button
        aria-label={account.name}
        aria-pressed={account.id === messenger.account?.id}
        onclick={() => messenger.show(account)}
      >
        <Avatar id={account.id} name={account.name} />
        {account.name}
        <small>{account.language ?? ""}</small>
      </button>
    {/each}
  </div>
  <label><input type="checkbox" role="switch" bind:checked={messenger.dark} /> Dark</label>
  {#if messenger.connected}
    <p class="hint">
      A make-believe Telegram: send <b>/{firstCommand ?? "start"}</b> in the chat, then switch accounts above to
      tap its buttons as someone else.
    </p>
  {:else}
    <p class="hint lost" role="alert">The server is not answering. Reconnecting…</p>
  {/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 18px;
    align-items: center;
    padding: 10px 16px 8px;
    border-bottom: 1px solid var(--section_separator_color);
    background: var(--bg_color);
  }

  h1 {
    margin: 0;
    font-size: 18px;
  }

  .accounts {
    display: flex;
    flex: 1;
    gap: 6px;
    overflow-x: auto;
  }

  button {
    display: flex;
    gap: 7px;
    align-items: center;
    padding: 4px 12px 4px 4px;
    border-radius: 20px;
    background: var(--secondary_bg_color);
    outline-offset: -2px;
    white-space: nowrap;
  }

  button[aria-pressed="true"] {
    background: var(--button_color);
    color: var(--button_text_color);
  }

  small {
    font-size: 10px;
    text-transform: uppercase;
  }

  label {
    display: flex;
    gap: 4px;
    cursor: pointer;
  }

  p {
    flex-basis: 100%;
    margin: 0;
  }

  .lost {
    color: var(--destructive_text_color);
  }

  @media (max-width: 720px) {
    header {
      justify-content: space-between;
    }

    .accounts,
    p {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
