<!-- The room for a game's table. Where the reader's text is too large for a round one, the seats are a list. -->
<script lang="ts" module>
  export interface Size {
    width: number;
    height: number;
    /** The reader's text size, in pixels. */
    rem: number;
    isList: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";

  const LEAST_REM = 18.5;

  let { phase, children }: { phase: string; children: Snippet<[Size]> } = $props();

  let [width, height, rem, innerHeight] = $state([304, 340, 16, 568]);
  // The room's own height would not do, since a list stretches it.
  const isList = $derived(Math.min(width, innerHeight - 8) < LEAST_REM * rem);
</script>

<svelte:window bind:innerHeight />

<div
  data-table={isList ? "list" : "round"}
  data-phase={phase}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <i bind:clientWidth={rem}></i>
  {@render children({ width, height, rem, isList })}
</div>

<style>
  div {
    position: relative;
    z-index: 0;
    flex: 1 0 auto;
    min-height: 18.5rem;
  }
  i {
    position: absolute;
    width: 1rem;
  }
</style>
