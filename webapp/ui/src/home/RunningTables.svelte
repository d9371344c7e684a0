<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import { openTable, openTournament } from "../platform/route.svelte";
  import { startTime } from "../tournaments/start-time";
  import type { RunningTable, RunningTournament } from "../wire";
  import { isolate, t } from "../words/words.svelte";
  import GameThumb from "./GameThumb.svelte";

  let { tables, tournaments }: { tables: RunningTable[]; tournaments: RunningTournament[] } = $props();

  const namesAt = ({ names }: RunningTable) => names.map(isolate).join(", ");

  function titleOf(table: RunningTable): string {
    const { kind = "people", ladder_step, round } = table;
    if (kind === "people") return round === null ? t("app-gathering") : namesAt(table);
    return t(`app-table-${kind}`, { step: ladder_step ?? 0 });
  }

  /** Computers wait for ever, so only people's waiting is worth a mark. */
  const keepsPeopleWaiting = ({ kind, your_turn }: RunningTable) =>
    your_turn && (kind === "people" || kind === "tournament");
</script>

<section class="panel" aria-label={t("app-your-tables")}>
  {#each tables as table (table.code)}
    {const { code, game, round } = $derived(table)}
    <button onclick={() => openTable(code)}>
      <GameThumb {game} />
      <span class="about">
        <b class="one-line">{titleOf(table)}</b>
        <span class="muted one-line">
          {t(`${game}-name`)} · {round === null ? namesAt(table) : t("app-round", { round })}
        </span>
      </span>
      {#if keepsPeopleWaiting(table)}<span class="turn">{t("app-your-turn")}</span>{/if}
      <Icon name="next" />
    </button>
  {/each}
  {#each tournaments as { code, game, round, rounds, starts_at } (code)}
    <button onclick={() => openTournament(code)}>
      <GameThumb {game} />
      <span class="about">
        <b class="one-line">
          <Icon name="cup" />
          {round ? t("app-tournament-round", { round, rounds }) : t("app-tournament")}
        </b>
        <span class="muted">
          {t(`${game}-name`)}{round ? "" : ` · ${starts_at ? startTime(starts_at) : t("app-gathering")}`}
        </span>
      </span>
      <Icon name="next" />
    </button>
  {/each}
</section>

<style>
  section {
    padding-block: 2px;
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
  :global([data-large-text]) button {
    flex-wrap: wrap;
  }
  :global([data-large-text]) .about {
    flex-basis: 70%;
  }
  :global([data-large-text]) button > :global(svg) {
    display: none;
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
