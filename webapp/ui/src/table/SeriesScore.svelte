<!-- The wins in a run of rematches. A first game has none to show. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import type { Table } from "./table.svelte";

  let { table }: { table: Table } = $props();

  const { series, players, you } = $derived(table.snapshot);
  const sides = $derived.by(() => {
    if (!series) return [];
    const people = series.wins.flatMap((wins, seat) =>
      wins === null ? [] : [{ name: players[seat].name, wins, mine: seat === you }],
    );
    const computers = { name: t("app-series-computers"), wins: series.computer_wins, mine: false };
    const withComputers = computers.wins > 0 || series.wins.includes(null);
    const others = { name: t("app-series-others"), wins: series.other_wins ?? 0, mine: false };
    return [...people, ...(withComputers ? [computers] : []), ...(others.wins ? [others] : [])].sort(
      (one, other) => other.wins - one.wins,
    );
  });
</script>

{#if series}
  <section class="panel" data-series>
    <h3>{t("app-series", { count: series.games })}</h3>
    <dl>
      {#each sides as { name, wins, mine }, place (place)}
        <div class={{ mine }}>
          <dt class="one-line"><bdi>{name}</bdi></dt>
          <dd>{wins}</dd>
        </div>
      {/each}
    </dl>
  </section>
{/if}

<style>
  section {
    padding: 6px 8px 8px;
    border-radius: var(--radius);
  }
  h3 {
    padding-bottom: 4px;
    color: var(--muted);
    font-size: 0.8125rem;
    text-align: center;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: calc(50% - 2px);
    padding: 1px 10px;
    border-radius: 12px;
    background: var(--sunken);
    font-size: 0.8125rem;
  }
  .mine {
    background: var(--attention);
  }
  dd {
    font: 800 1.0625rem var(--display);
  }
</style>
