<!-- A card inside an SVG, 50 by 70. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { designOf, type Face } from "./cards";
  import Paper from "./Paper.svelte";

  let { face, labelled = false }: { face: Face; /** Leaves room for a name. */ labelled?: boolean } =
    $props();

  const { frame, picture, at, paper = "#fff6e3" } = $derived(designOf(face));
</script>

<rect width="50" height="70" rx="5" fill={paper} />
<path d="M0 63q0 5 5 5h40q5 0 5-5v2q0 5-5 5H5q-5 0-5-5z" fill="#0004" />
<rect x="2.5" y="2.5" width="45" height="63" rx="3" fill="none" stroke={frame} opacity="0.7" />
<Paper shapes={picture} at={labelled ? [27, 29, at[2] * 0.85] : at} />
{#if typeof face === "number"}
  <text x="5" y="21" fill={frame}>{face}</text>
{:else if face === "back"}
  <Paper
    shapes={[[frame, "M9 10h0M25 10h0M41 10h0M17 16h0M33 16h0M17 52h0M33 52h0M9 58h0M25 58h0M41 58h0", 3]]}
  />
{/if}

<style>
  text {
    font: 800 20px var(--display, ui-rounded, system-ui);
    letter-spacing: -1px;
  }
</style>
