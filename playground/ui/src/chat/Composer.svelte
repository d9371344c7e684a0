<script lang="ts">
  import { send, sendCommand } from "../intents";
  import { messenger } from "../messenger.svelte";
  import type { Account, Chat, InlineResult } from "../types";

  const { account, chat }: { account: Account; chat: Chat } = $props();

  const TYPING_PAUSE_MS = 250;

  let field = $state<HTMLTextAreaElement>();
  let menuOpen = $state(false);
  let results = $state.raw<InlineResult[]>([]);

  // Ids, so that a new snapshot of the same chat does not ask the bot again.
  const asker = $derived(`${account.id}/${chat.id}`);
  const query = $derived(new RegExp(`^@${messenger.username} (.*)`, "is").exec(messenger.draft)?.[1]);
  const commands = $derived(
    (chat.commands[account.id] ?? []).filter(
      ({ command }) => menuOpen || (messenger.draft !== "" && `/${command}`.startsWith(messenger.draft)),
    ),
  );

  $effect(() => {
    results = [];
    if (query === undefined) return;
    const asked = { query, asker };
    const timer = setTimeout(async () => {
      const found = await messenger.act(account, "search", { chat: chat.id, query: asked.query });
      if (asked.query === query && asked.asker === asker) results = found ?? [];
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (messenger.replyTo) field?.focus();
  });

  function clear(): void {
    messenger.draft = "";
    messenger.replyTo = undefined;
    menuOpen = false;
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (messenger.draft.trim()) void send(account, chat, messenger.draft);
    clear();
  }

  function chooseCommand(command: string): void {
    void sendCommand(account, chat, `/${command}`);
    clear();
  }

  function chooseResult(result: InlineResult): void {
    void messenger.act(account, "sendResult", { chat: chat.id, result });
    clear();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
    if (event.key === "Escape") clear();
  }
</script>

<form onsubmit={submit}>
  {#if results.length > 0}
    <div class="menu" role="group" aria-label="Inline results">
      {#each results as result (result.id)}
        <button type="button" class="result" onclick={() => chooseResult(result)}>
          <b>{result.title}</b> <span class="hint">{result.description}</span>
        </button>
      {/each}
    </div>
  {:else if commands.length > 0}
    <div class="menu" role="group" aria-label="Command list">
      {#each commands as { command, description }, index (index)}
        <button type="button" onclick={() => chooseCommand(command)}>
          <b>/{command}</b> <span class="hint">{description}</span>
        </button>
      {/each}
    </div>
  {/if}

  {#if messenger.replyTo}
    <div class="reply">
      <span><b>Reply to {messenger.replyTo.sender}</b> {messenger.replyTo.text}</span>
      <button
        type="button"
        class="hint"
        aria-label="Cancel reply"
        onclick={() => (messenger.replyTo = undefined)}
      >
        ×
      </button>
    </div>
  {/if}
  {#if chat.private && account.menuApp}
    {const { text, url } = $derived(account.menuApp)}
    <button type="button" class="filled" onclick={() => messenger.openApp(account, { url })}>{text}</button>
  {/if}
  <button
    type="button"
    class="plain"
    aria-label="Commands"
    title="Commands"
    aria-expanded={menuOpen}
    onclick={() => (menuOpen = !menuOpen)}
  >
    /
  </button>
  <textarea
    aria-label="Message"
    placeholder="Write as {account.name}…"
    rows="1"
    maxlength="4096"
    bind:this={field}
    bind:value={messenger.draft}
    {onkeydown}></textarea>
  <button class="plain">Send</button>
</form>

<style>
  form {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: end;
    padding: 8px;
  }

  .reply {
    display: flex;
    gap: 8px;
    width: 100%;
    padding: 2px 8px;
    border-left: 3px solid var(--link_color);
    font-size: 13px;
  }

  .reply span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  textarea {
    flex: 1;
    min-width: 0;
    max-height: 120px;
    padding: 8px 12px;
    border: 0;
    border-radius: 18px;
    background: var(--secondary_bg_color);
    color: inherit;
    font: inherit;
    resize: none;
    field-sizing: content;
  }

  .menu {
    position: absolute;
    inset: auto 8px calc(100% + 6px);
    max-height: 46vh;
    padding: 6px;
    overflow-y: auto;
    border-radius: 12px;
    background: var(--bg_color);
    box-shadow: var(--shadow);
  }

  .menu button {
    display: flex;
    gap: 0 10px;
    align-items: baseline;
    width: 100%;
    padding: 7px 10px;
    border-radius: 8px;
    text-align: left;
  }

  .menu button:hover {
    background: var(--hover);
  }

  .result {
    flex-direction: column;
  }
</style>
