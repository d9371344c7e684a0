<!-- A card, as wide as whatever holds it. -->
<script lang="ts">
  import CardFace from "./art/CardFace.svelte";
  import type { Face } from "./art/cards";

  let { face, spot, labelled }: { face: Face; spot?: string; labelled?: boolean } = $props();
</script>

<svg viewBox="0 0 50 70" data-spot={spot} aria-hidden="true"><CardFace {face} {labelled} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 10% / 7%;
    box-shadow: 0 2px 5px #04182855;
  }
</style>
