<!-- A game's cover, as wide as its place. `--cover` sets its height. -->
<script lang="ts">
  import { loadCover } from "../games/art";

  let { game }: { game: string } = $props();
</script>

<div class="cover" aria-hidden="true">
  {#await loadCover(game) then Cover}{#if Cover}<Cover />{/if}{/await}
</div>

<style>
  div {
    height: var(--cover);
    overflow: hidden;
    background: var(--backdrop);
  }
</style>
