<script lang="ts">
  import { messenger } from "../messenger.svelte";
  import type { Account } from "../types";
  import { SCREEN } from "./bridge.svelte";
  import Phone from "./Phone.svelte";

  const { account }: { account: Account } = $props();

  // What a phone takes up beyond its screen: the bezel and the gap, and the title bar.
  const AROUND = { width: 26, height: 70 };
  const SMALLEST_SCALE = 0.55;

  let width = $state(0);
  let height = $state(0);

  const scale = $derived.by(() => {
    const byWidth = ((width - 16) / Math.max(messenger.apps.length, 1) - AROUND.width) / SCREEN.width;
    const byHeight = (height - AROUND.height) / SCREEN.height;
    return Math.max(Math.min(1, byHeight, Math.max(byWidth, SMALLEST_SCALE)), 0.3);
  });
</script>

<section aria-label="Mini App" class={{ empty: messenger.apps.length === 0 }}>
  <div class="bar">
    {#if messenger.snapshot?.bot.hasMiniApp}
      <button class="filled" onclick={() => messenger.openApp(account)}>
        Open Mini App as {account.name}
      </button>
      <span class="hint">Each account gets a phone of its own, side by side.</span>
    {:else}
      <span class="hint">This bot has no main Mini App.</span>
    {/if}
  </div>
  <div class="shelf" bind:offsetWidth={width} bind:offsetHeight={height}>
    {#each messenger.apps as app (app)}
      <Phone {app} {scale} />
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
    justify-content: center;
    padding: 8px 12px 0;
  }

  .empty {
    grid-template-rows: minmax(0, 1fr) 0;
  }

  .empty .bar {
    flex-direction: column;
  }

  .shelf {
    display: flex;
    gap: 14px;
    align-items: center;
    justify-content: safe center;
    padding: 0 14px;
    overflow: auto hidden;
  }
</style>
