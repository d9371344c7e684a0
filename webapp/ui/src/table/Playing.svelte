<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Game } from "../games/game";
  import { cue } from "../kit/feedback";
  import { holdSwipes } from "../platform/bridge";
  import type { Table } from "./table.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  onMount(holdSwipes);

  let announced: number | null = null;
  $effect(() => {
    if (!table.myTurn || table.snapshot.turn === announced) return;
    announced = table.snapshot.turn;
    untrack(() => cue("turn"));
  });
</script>

<div class={["column", { live: !table.replayed }]}><game.Board {table} /></div>

<style>
  div {
    --column: 760px;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
    padding: 2px 8px calc(var(--gap) + 2px);
    overflow: hidden auto;
    /* A card in flight may cross the edge, and a bar that came and went would shake the table. */
    scrollbar-width: none;
  }
  /* On a phone on its side, the top bar, the news, the prompt and the hand stand beside the table. */
  @media (orientation: landscape) and (max-height: 520px) {
    .live {
      --column: 100%;
      display: grid;
      grid-template: var(--touch) auto auto minmax(0, 1fr) / minmax(0, 1fr) var(--side);
      column-gap: 8px;
      margin-top: calc(var(--touch) * -1);
    }
    .live :global([data-table]) {
      grid-row: 1 / -1;
    }
    .live :global([data-news]) {
      grid-area: 2 / 2;
    }
    .live :global([data-prompt]) {
      grid-area: 3 / 2;
    }
    .live :global([data-controls]) {
      grid-area: 4 / 2;
      align-self: center;
    }
    :global(:is([data-screen="playing"], [data-screen="tutorial"]) > header.column) {
      z-index: 1;
      width: calc(var(--side) + 16px);
      margin-right: 0;
    }
  }
</style>
