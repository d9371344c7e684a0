<!-- How a person has done at one game. -->
<script lang="ts">
  import GameThumb from "../home/GameThumb.svelte";
  import type { GameStatistics } from "../wire";
  import { t } from "../words/words.svelte";

  let { statistics }: { statistics: GameStatistics } = $props();

  const { game, played, won, streak, best_streak, rating, provisional } = $derived(statistics);
</script>

<section class="panel stack" aria-label={t(`${game}-name`)} data-mood={game}>
  <header>
    <GameThumb {game} />
    <div class="title">
      <h2>{t(`${game}-name`)}</h2>
      {#if !played}<p class="muted">{t("app-profile-unplayed")}</p>{/if}
    </div>
    {#if rating !== null}
      <dl class="rating">
        <dt class="muted">{t("app-profile-rating")}</dt>
        <dd>{rating}{provisional ? "?" : ""}</dd>
      </dl>
    {/if}
  </header>
  {#if played}
    <dl class="counts">
      {#each Object.entries({ played, won, streak, best: best_streak }) as [name, count] (name)}
        <div>
          <dt>{t(`app-profile-${name}`)}</dt>
          <dd>{count}</dd>
        </div>
      {/each}
    </dl>
    {#if rating === null || provisional}
      <p class="muted">{t(rating === null ? "app-profile-unrated" : "app-profile-provisional")}</p>
    {/if}
  {/if}
</section>

<style>
  section {
    --thumb: 72px;
    gap: 10px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .title {
    flex: 1;
  }
  dd {
    font: 800 1.375rem/1.1 var(--display);
  }
  .rating {
    text-align: end;
  }
  .rating dd {
    color: var(--accent);
    font-size: 1.625rem;
  }
  .counts {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 4px;
  }
  .counts div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 8px 2px;
    border-radius: 12px;
    background: var(--page);
    text-align: center;
  }
  dt {
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.15;
  }
  :global([data-large-text]) header {
    flex-wrap: wrap;
  }
  :global([data-large-text]) .title {
    flex-basis: auto;
  }
  :global([data-large-text]) .counts {
    grid-template-columns: repeat(auto-fit, minmax(4.25rem, 1fr));
  }
</style>
