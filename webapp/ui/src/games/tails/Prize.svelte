<!-- An iguana card: the opening number, and a flame for each that it is worth. -->
<script lang="ts">
  import Flame from "./art/Flame.svelte";
  import Paper from "./Paper.svelte";

  let { opening, flames }: { opening: string; flames: number } = $props();

  const PLACES: Record<number, string[]> = {
    2: ["6 36", "26 36"],
    3: ["16 26", "6 44", "26 44"],
    4: ["6 26", "26 26", "6 45", "26 45"],
  };
</script>

<Paper frame="#2f9470" index={opening}>
  <rect x="4.5" y="25" width="41" height="39" rx="2.5" fill="#1f5e4c" />
  {#each PLACES[flames] as place (place)}<g transform="translate({place}) scale(0.73)"><Flame /></g>{/each}
</Paper>
