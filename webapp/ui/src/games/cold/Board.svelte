<script lang="ts">
  import Controls from "../../table/Controls.svelte";
  import Room from "../../table/Room.svelte";
  import { t } from "../../words/words.svelte";
  import Aiming from "./Aiming.svelte";
  import Arena from "./Arena.svelte";
  import { type ColdTable, whyNotNow } from "./cold";
  import { briefOf, isPlain, promptOf } from "./prompt";
  import Sharing from "./Sharing.svelte";
  import Stance from "./Stance.svelte";
  import { tell } from "./tell";

  let { table }: { table: ColdTable } = $props();

  const { phase, own, players, queue } = $derived(table.view);
  const isOut = $derived(own && players[own.seat].out);
  const prompt = $derived(promptOf(table));
  const meanwhile = $derived.by(() => {
    if (isOut) return t("app-cold-you-are-out");
    return own && phase === "sharing" && !queue.includes(own.seat) ? whyNotNow(table) : null;
  });
</script>

<div>
  <Room {phase}>{#snippet children(size)}<Arena {table} {size} />{/snippet}</Room>
  {#if !table.replayed}
    <Controls
      {table}
      {tell}
      {prompt}
      {meanwhile}
      decision={isPlain(table) ? phase : null}
      brief={() => briefOf(table)}
    >
      {#if own && !isOut}
        {#if phase === "aim"}
          <Aiming {table} {own} {prompt} />
        {:else if phase === "stance"}
          <Stance {table} {own} {prompt} />
        {:else}
          <Sharing {table} {own} />
        {/if}
      {/if}
    </Controls>
  {/if}
</div>

<style>
  div {
    --controls: clamp(6rem, 15vh, 8rem);
    display: contents;
  }
  /* Somebody who plays by the keyboard sees each choice's digit. */
  :global([data-by-keys="true"])
    div
    :global([aria-keyshortcuts]:not([data-confirm], [aria-disabled="true"])::after) {
    content: attr(aria-keyshortcuts);
    position: absolute;
    z-index: 5;
    top: -0.3rem;
    right: -0.3rem;
    padding: 0 0.3em;
    border-radius: 4px;
    background: #08293b;
    color: #fff;
    font: 700 0.875rem monospace;
  }
</style>
