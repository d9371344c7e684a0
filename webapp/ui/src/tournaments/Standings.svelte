<!-- Who has entered, and how they stand. It must lie directly in what scrolls, for one's own row to stay in view. -->
<script lang="ts">
  import type { TournamentPage } from "../wire";
  import { t } from "../words/words.svelte";

  let { page }: { page: TournamentPage } = $props();

  const { standings, round, status } = $derived(page);
  const hasPoints = $derived(standings.some(({ points }) => points > 0));
  const isTied = (index: number) =>
    hasPoints && [index - 1, index + 1].some((other) => standings[other]?.points === standings[index].points);
</script>

<h2>{round ? t("app-standings") : t("app-tournament-entrants", { count: standings.length })}</h2>
<ol data-standings>
  {#each standings as { name, points, place, you, strength, entered }, index (index)}
    <li class={{ you, pinned: you && round }}>
      <b class="place">{round ? (hasPoints ? place : "–") : index + 1}</b>
      <bdi class="one-line">{name}</bdi>
      {#if you}<small>{t("app-you")}</small>{/if}
      {#if !entered && status === "playing"}<small>{t("app-tournament-out")}</small>{/if}
      {#if isTied(index)}<small>({strength})</small>{/if}
      {#if round}<b>{points}</b>{/if}
    </li>
  {/each}
</ol>
<p class="muted">{t("app-tournament-scoring")}</p>

<style>
  h2,
  p {
    margin: 12px 0 6px;
  }
  p,
  li {
    padding: 7px 12px;
    border-radius: 10px;
    background: var(--surface);
  }
  ol {
    display: contents;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 6px;
    margin-top: 2px;
  }
  .place {
    min-width: 3ch;
  }
  bdi {
    margin-right: auto;
  }
  small {
    flex: none;
  }
  .you {
    background: var(--attention);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .pinned {
    position: sticky;
    top: 0;
    bottom: -12px;
  }
  :global([data-large-text]) li {
    position: static;
    flex-wrap: wrap;
  }
  :global([data-large-text]) .place {
    min-width: 0;
  }
</style>
