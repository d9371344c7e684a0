<!-- A picture for each paragraph of the rules. -->
<script lang="ts">
  import type { RuleArtProps } from "../art";
  import CardFace from "./art/CardFace.svelte";
  import type { Face } from "./art/cards";
  import { CHARACTERS, WAND } from "./art/characters";
  import { GOLD } from "./art/paper";
  import Paper from "./art/Paper.svelte";
  import { BOLT, FLAG, ICE_BLOCK } from "./art/things";

  let { rule }: RuleArtProps = $props();
</script>

{#snippet guest(look: number, x: number)}
  <Paper shapes={CHARACTERS[look]} at={[x, 23, 1.05]} />
{/snippet}
{#snippet card(face: Face, x: number, y: number, turn = 0, scale = 0.7)}
  <g transform="translate({x} {y}) rotate({turn}) scale({scale}) translate(-25 -35)"><CardFace {face} /></g>
{/snippet}

<svg viewBox="0 0 240 90" aria-hidden="true">
  <rect width="240" height="90" fill="#1c7790" />
  {#if rule === 1}
    {@render card("attack", 30, 48, -12)}
    {@render card("blank", 60, 46, 6)}
    {@render guest(0, 86)}
    {@render card(10, 180, 46, -6)}
    {@render card(20, 210, 48, 12)}
  {:else if rule === 2}
    {@render guest(2, 8)}
    {@render guest(4, 166)}
    <Paper shapes={[[GOLD, "M106 42q28-16 54-2m-6-10l7 10-12 3", 4]]} />
    <Paper shapes={WAND} at={[70, 66, 1.2, -35]} />
    {@render card("back", 122, 66, 8, 0.5)}
  {:else if rule === 3}
    {@render guest(1, 14)}
    <Paper shapes={WAND} at={[72, 78, 1.4, -55]} />
    <Paper shapes={[["#ffffff70", "M120 16v58", 2]]} />
    {@render guest(3, 132)}
    <Paper shapes={FLAG} at={[208, 54, 2, 12]} />
  {:else if rule === 4}
    {@render guest(0, 4)}
    {@render card("attack", 88, 52, -8)}
    <Paper shapes={[["#8fd8fa", "M112 42h10M112 52h14M112 62h10", 3]]} />
    <Paper shapes={BOLT} at={[142, 52, 0.9]} />
    {@render guest(2, 164)}
    <Paper shapes={ICE_BLOCK} at={[198, 55, 1.05]} />
  {:else}
    {@render guest(5, 4)}
    {@render card(20, 94, 38, -8)}
    {@render card(10, 132, 50)}
    {@render card(5, 170, 50)}
    {@render card("steward", 213, 50, 8)}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 14px;
  }
</style>
