<!-- The computers' seats that a watcher may take over. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import { isNewTo } from "../platform/account.svelte";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  const { game: id, players, open_seats = [] } = $derived(table.snapshot);
  const take = (seat: number) => table.send({ type: "take_over", seat, newcomer: isNewTo(id) });
</script>

<p class="muted">{t("app-take-over-text")}</p>
<div>
  {#each open_seats as seat (seat)}
    {const { look, name } = $derived(players[seat])}
    <button class="button primary" data-open-seat={seat} onclick={() => take(seat)}>
      <game.Portrait {look} {name} />
      <span>
        {name}
        {#if game.score}<small>{t(`app-${id}-score`, { count: game.score(table.view, seat) })}</small>{/if}
        <small>{game.remark?.(table.view, seat)}</small>
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    --portrait: 34px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: 6px;
  }
  .button {
    padding-inline: 4px;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 500;
  }
</style>
