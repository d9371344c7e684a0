<!-- The fire of a bonfire, 48 by 48. It gains tongues as it grows, and then logs, sparks and a white heat. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Flame from "./Flame.svelte";

  const [SPREADS_AT, ROARS_AT] = [5, 10];

  let { flames }: { flames: number } = $props();
</script>

{#if flames < SPREADS_AT}
  <g transform="scale(2)"><Flame /></g>
{:else}
  {#if flames >= ROARS_AT}
    <path fill="#d81f4f" d="M6 44Q-3 28 2 13l5 7q0-10 6-16l3 7 9-12 7 11 4-7q6 7 5 16l5-7q5 17-4 32z" />
    <path stroke="#ffe27a" stroke-linecap="round" stroke-width="2" d="M5 6h0M18 2h0M41 2h0M46 6h0" />
  {/if}
  <g transform="translate(-2 25) rotate(-12)"><Flame /></g>
  <g transform="translate(50 25) rotate(12) scale(-1 1)"><Flame /></g>
  <g transform="translate(6 0) scale(1.5 1.6)"><Flame /></g>
  {#if flames >= ROARS_AT}<ellipse cx="24" cy="22" rx="11" ry="9" fill="#fffbe0" />{/if}
  <path stroke="#a8683a" stroke-linecap="round" stroke-width="4" d="M3 46l42-4M3 42l42 4" />
{/if}
