<script lang="ts">
  import { playAgain } from "../friends/requests";
  import { starting } from "../home/starting.svelte";
  import Icon from "../kit/Icon.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import { openReplay, openReview } from "../platform/route.svelte";
  import type { RecentGame } from "../wire";
  import { isolate, t } from "../words/words.svelte";
  import { when } from "./when";

  let { games }: { games: RecentGame[] } = $props();

  const signed = (change: number) => (change > 0 ? `+${change}` : String(change).replace("-", "−"));
</script>

<section class="panel" aria-label={t("app-profile-recent")}>
  <h2>{t("app-profile-recent")}</h2>
  {#if games.some((past) => past.has_replay)}<p class="muted">{t("app-profile-replay-hint")}</p>{/if}
  <ol>
    {#each games as past (past.code)}
      <li>
        {#if past.has_replay}
          <button class="row" onclick={() => openReplay(past.code)}>
            {@render summary(past)}<span class="unseen">{t("app-profile-replay")}</span>
          </button>
          <IconButton icon="hint" label={t("app-review")} onclick={() => openReview(past.code)} />
        {:else}
          <div class="row gone">{@render summary(past)}</div>
        {/if}
        {#if past.rivals?.length}
          <div class="rivals">
            <p class="muted">{t("app-friends-rivals", { names: past.rivals.map(isolate).join(", ") })}</p>
            {#if past.can_play_again}
              <button class="button" disabled={starting.busy} onclick={() => playAgain(past)}>
                {t("app-friends-play-again")}
              </button>
            {/if}
          </div>
        {/if}
      </li>
    {/each}
  </ol>
</section>

{#snippet summary({ game, ended_at, place, seats, score, won, left, rating_change }: RecentGame)}
  <span class={["medal", { won }]} aria-hidden={!won}>
    {#if won}<Icon name="crown" filled label={t("app-winner")} />{:else}{left ? "–" : place}{/if}
  </span>
  <span class="about">
    <b class="one-line">{t(`${game}-name`)}</b>
    <time class="muted" datetime={new Date(ended_at).toISOString()}>{when(ended_at)}</time>
    <span class="muted outcome">
      {left ? t("app-profile-left") : t("app-profile-place", { place, seats })} ·
      <span>{t(`app-${game}-score`, { count: score })}</span>
      {#if rating_change !== null}
        <b class={{ gain: rating_change > 0, loss: rating_change < 0 }}>
          <span class="unseen">{t("app-profile-rating")}</span>
          {signed(rating_change)}
        </b>
      {/if}
    </span>
  </span>
{/snippet}

<style>
  section {
    --gain: #1c7036;
    padding-bottom: 4px;
  }
  :global([data-theme="dark"]) section {
    --gain: #86e3a4;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
  }
  .rivals {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
    width: 100%;
    padding-bottom: 8px;
    font-size: 0.875rem;
  }
  .rivals p {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--sunken);
  }
  .row {
    position: relative;
    display: flex;
    align-items: center;
    flex: 1;
    gap: 8px;
    min-width: 0;
    min-height: 54px;
    padding-block: 6px;
    text-align: start;
  }
  /* Keeps the columns in line with those of the rows that have a review. */
  .gone {
    padding-right: calc(var(--touch) + 4px);
  }
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
    background: var(--sunken);
    font-weight: 800;
  }
  @media (max-width: 359px) {
    .medal {
      display: none;
    }
  }
  .won {
    background: var(--gold);
    color: var(--ink);
  }
  .about {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 6px;
  }
  .outcome {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 4px;
  }
  .outcome b {
    margin-left: auto;
  }
  .gain {
    color: var(--gain);
  }
  .loss {
    color: var(--danger);
  }
  :global([data-large-text]) .about {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
