<!-- Where a player has their hand, a watcher has the ways into the game. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import Sheet from "../kit/Sheet.svelte";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import NextGame from "./NextGame.svelte";
  import OpenSeats from "./OpenSeats.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  const hasSeats = $derived(!!table.snapshot.open_seats?.length);
  let choosing = $state(false);
</script>

<footer class="column">
  {#if hasSeats}
    <button class="button primary" onclick={() => (choosing = true)}>{t("app-take-over")}</button>
  {/if}
  <NextGame {table} />
</footer>
{#if choosing && hasSeats}
  <Sheet title={t("app-take-over")} onclose={() => (choosing = false)}><OpenSeats {table} {game} /></Sheet>
{/if}

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: 6px;
    padding: 0 8px 6px;
    font-size: 0.8125rem;
    text-align: center;
  }
  footer > :global(*) {
    flex: 1 1 8rem;
  }
  footer :global(p) {
    color: inherit;
    font-size: 0.75rem;
    line-height: 1.1;
  }
</style>
