<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import { openTable, openTournament } from "../platform/route.svelte";
  import { startTime } from "../tournaments/start-time";
  import type { RunningTable, RunningTournament } from "../wire";
  import { isolate, t } from "../words/words.svelte";
  import GameThumb from "./GameThumb.svelte";

  let { tables, tournaments }: { tables: RunningTable[]; tournaments: RunningTournament[] } = $props();
</script>

<section class="panel" aria-label={t("app-your-tables")}>
  <h2>{t("app-your-tables")}</h2>
  {#each tables as { code, game, round, names, your_turn } (code)}
    <button onclick={() => openTable(code)}>
      <GameThumb {game} />
      <span class="about">
        <b class="one-line">{t(`${game}-name`)}</b>
        <span class="muted one-line">
          {round === null ? t("app-gathering") : t("app-round", { round })} · {names.map(isolate).join(", ")}
        </span>
      </span>
      {#if your_turn}<span class="turn">{t("app-your-turn")}</span>{/if}
      <Icon name="next" />
    </button>
  {/each}
  {#each tournaments as { code, game, round, rounds, starts_at } (code)}
    <button onclick={() => openTournament(code)}>
      <GameThumb {game} />
      <span class="about">
        <b class="one-line"><Icon name="cup" /> {t(`${game}-name`)}</b>
        <span class="muted one-line">
          {#if round}
            {t("app-tournament-round", { round, rounds })}
          {:else}
            {t("app-tournament")} · {starts_at ? startTime(starts_at) : t("app-gathering")}
          {/if}
        </span>
      </span>
      <Icon name="next" />
    </button>
  {/each}
</section>

<style>
  section {
    padding-bottom: 4px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: 52px;
    text-align: start;
  }
  button + button {
    border-top: 1px solid var(--sunken);
  }
  @media (max-width: 359px) {
    button > :global(.thumb) {
      display: none;
    }
  }
  .about {
    display: grid;
    flex: 1;
  }
  .turn {
    padding: 3px 8px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8125rem;
    font-weight: 800;
    white-space: nowrap;
  }
</style>
