<!-- One small thing, as wide as whatever holds it. -->
<script lang="ts">
  import type { Shape } from "./paper";
  import Paper from "./Paper.svelte";

  let { shapes, reach = 15 }: { shapes: Shape[]; reach?: number } = $props();
</script>

<svg viewBox="{-reach} {-reach} {2 * reach} {2 * reach}" aria-hidden="true"><Paper {shapes} /></svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--glyph, 100%);
    height: var(--glyph, 100%);
  }
</style>
