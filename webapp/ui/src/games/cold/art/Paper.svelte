<!-- Lays a drawing inside an SVG. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Shape } from "./paper";

  let { shapes, at }: { shapes: Shape[]; at?: [x: number, y: number, scale: number, turn?: number] } =
    $props();
</script>

<g
  transform={at && `translate(${at[0]} ${at[1]}) scale(${at[2]}) rotate(${at[3] ?? 0})`}
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#each shapes as [colour, d, width], layer (layer)}
    <path {d} fill={width ? "none" : colour} stroke={width ? colour : undefined} stroke-width={width} />
  {/each}
</g>
