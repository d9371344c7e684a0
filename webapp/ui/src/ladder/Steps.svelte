<!-- The ladder from its foot to its top: who is beaten, who is next, and who waits. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import type { Ladder } from "../wire";
  import { t } from "../words/words.svelte";

  let { ladder, game }: { ladder: Ladder; game: Game } = $props();
</script>

<div class="buttons" role="group" aria-label={t("app-ladder")}>
  {#each ladder.steps as [{ name, look, level }], index (index)}
    <p aria-current={index === ladder.won ? "step" : undefined}>
      <game.Portrait {look} {name} />
      {name}
      <small class={{ won: index < ladder.won }} style:padding-bottom="{index * 4 + 2}px">
        {#if index < ladder.won}<Icon name="check" label={t("app-ladder-beaten")} />{:else}{index + 1}{/if}
        <span class="unseen">{t(`level-${level}`)}</span>
      </small>
    </p>
  {/each}
</div>

<style>
  div {
    --portrait: 36px;
    align-items: end;
    gap: 2px;
  }
  p {
    display: grid;
    justify-items: center;
    font-size: clamp(0.75rem, 3.2vw, 0.8125rem);
  }
  small {
    position: relative;
    width: 100%;
    border-radius: 8px 8px 2px 2px;
    background: var(--sunken);
    font: 800 0.875rem/1.25rem var(--display);
    text-align: center;
  }
  :global([data-large-text]) small {
    min-width: 3rem;
  }
  .won {
    background: var(--gold);
    color: var(--ink);
  }
  [aria-current] small {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
