<script lang="ts">
  import Avatar from "./Avatar.svelte";
  import type { Chat } from "./types";

  const { chats, pick }: { chats: Chat[]; pick: (chat?: Chat) => void } = $props();
</script>

<dialog aria-label="Choose a chat" onclose={() => pick()} {@attach (dialog) => dialog.showModal()}>
  <h2>Choose a chat</h2>
  {#each chats as chat (chat.id)}
    <button class="chat" onclick={() => pick(chat)}>
      <Avatar id={chat.id} name={chat.title} />{chat.title}
    </button>
  {/each}
  <button class="plain" onclick={() => pick()}>Cancel</button>
</dialog>

<style>
  dialog {
    width: 300px;
    padding: 14px;
    border: 0;
    border-radius: 14px;
    background: var(--bg_color);
    color: inherit;
    box-shadow: var(--shadow);
    text-align: right;
  }

  dialog::backdrop {
    background: #0006;
  }

  h2 {
    margin: 4px 8px 10px;
    font-size: 17px;
    text-align: left;
  }

  .chat {
    display: flex;
    gap: 10px;
    align-items: center;
    width: 100%;
    padding: 8px;
    border-radius: 10px;
  }

  .chat:hover {
    background: var(--hover);
  }
</style>
