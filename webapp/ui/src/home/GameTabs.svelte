<script lang="ts">
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import GameThumb from "./GameThumb.svelte";

  let { games, chosen, onchoose }: { games: GameOffer[]; chosen: string; onchoose: (id: string) => void } =
    $props();
</script>

<div class="buttons">
  {#each games as { id } (id)}
    <button
      class="option"
      data-mood={id}
      data-tab={id}
      aria-pressed={id === chosen}
      onclick={() => onchoose(id)}
    >
      <GameThumb game={id} />{t(`${id}-name`)}
    </button>
  {/each}
</div>

<style>
  button {
    --thumb: min(12.5vw, 56px);
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 3px;
    font: 800 clamp(0.875rem, 4vmin, 1.0625rem) / 1.1 var(--display);
    text-align: start;
  }
</style>
