<!-- The feast table: a wooden rim, a fir garland with lights, and a cloth with a snowflake. -->
<script lang="ts">
  import { GOLD, oval } from "./art/paper";
  import Paper from "./art/Paper.svelte";
  import { flake } from "./art/things";
  import type { Layout } from "./layout";

  let { layout }: { layout: Layout } = $props();

  const { centre, radius, size } = $derived(layout);
  const ring = (out: number, down = 0) => oval(centre.x, centre.y + down, radius.x + out, radius.y + out);
</script>

{#snippet beads(out: number, colour: string, width: number, count: number, shift = 0)}
  <path
    d={ring(out)}
    pathLength={count}
    fill="none"
    stroke={colour}
    stroke-width={width}
    stroke-dasharray="0.001 0.999"
    stroke-dashoffset={shift}
  />
{/snippet}

<svg aria-hidden="true" stroke-linecap="round">
  <radialGradient id="cold-light">
    <stop stop-color="#b8f0ff" stop-opacity="0.22" />
    <stop offset="0.7" stop-color="#b8f0ff" stop-opacity="0" />
    <stop offset="1" stop-color="#02121f" stop-opacity="0.3" />
  </radialGradient>
  <Paper
    shapes={[
      ["#04182826", ring(15, 13)],
      ["#6b3f22", ring(15, 6)],
      ["#b57b48", ring(15)],
    ]}
  />
  <path d={ring(2)} style:fill="var(--cloth)" />
  <path d={ring(2)} fill="url(#cold-light)" />
  {@render beads(-14, "#ffffff38", 2.5, 96)}
  {@render beads(4, "#17603d", 14, 104)}
  {@render beads(5, "#2a8552", 9, 104, 0.5)}
  {@render beads(5, "#ffd86b40", 15, 18)}
  {@render beads(5, GOLD, 7, 18)}
  {@render beads(5, "#ee4a5e", 7, 18, 0.5)}
  <Paper shapes={flake("#ffffff12", 1)} at={[centre.x, centre.y, size / 7]} />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
