<script lang="ts">
  import ChatPane from "./chat/ChatPane.svelte";
  import ChatPicker from "./ChatPicker.svelte";
  import { messenger } from "./messenger.svelte";
  import Phones from "./phone/Phones.svelte";
  import TopBar from "./TopBar.svelte";

  messenger.connect();

  $effect(() => {
    const { classList, style } = document.documentElement;
    classList.toggle("dark", messenger.dark);
    for (const [name, colour] of Object.entries(messenger.theme)) style.setProperty(`--${name}`, colour);
  });
</script>

<div class="page">
  <TopBar />
  {#if messenger.account && messenger.chat}
    <main>
      <ChatPane account={messenger.account} chat={messenger.chat} />
      <Phones account={messenger.account} />
    </main>
  {/if}
</div>
{#if messenger.picker}
  <ChatPicker {...messenger.picker} />
{/if}

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(400px, 34vw, 540px) minmax(0, 1fr);
  }

  @media (max-width: 720px) {
    main {
      grid-template: 92% 100% / minmax(0, 1fr);
      overflow-y: auto;
    }
  }
</style>
