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

<div class="column"><game.Board {table} /></div>

<style>
  div {
    --column: 760px;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
    padding: 2px 8px calc(var(--gap) + 2px);
    /* Only a phone on its side is too short for a board. */
    overflow: hidden auto;
    /* A card in flight may cross the edge, and a bar that came and went would shake the table. */
    scrollbar-width: none;
  }
</style>
