<!-- The middle of a game's cover. `--thumb` sets its width. -->
<script lang="ts">
  import { loadCover } from "../games/art";

  let { game }: { game: string } = $props();
</script>

<span class="thumb" data-mood={game} aria-hidden="true">
  {#await loadCover(game) then Cover}{#if Cover}<Cover />{/if}{/await}
</span>

<style>
  span {
    display: flex;
    flex: none;
    justify-content: center;
    width: var(--thumb, 48px);
    height: 40px;
    overflow: hidden;
    border-radius: 10px;
  }
  span > :global(svg) {
    flex: none;
    width: 80px;
    height: 40px;
  }
</style>
