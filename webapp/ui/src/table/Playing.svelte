<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Game } from "../games/game";
  import { cue } from "../kit/feedback";
  import { holdSwipes } from "../platform/bridge";
  import { pressKey } from "./keys";
  import type { Table } from "./table.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  let board: HTMLElement;
  let byKeys = $state(false);
  const prompt = () => board.querySelector<HTMLElement>("[data-prompt]");

  onMount(holdSwipes);

  // At first and after each move, the keys start from the line that says what to do.
  $effect(() => {
    const isAdrift = table.sent || document.activeElement === document.body;
    if (isAdrift && !document.querySelector("[data-lesson]")) prompt()?.focus({ preventScroll: true });
  });

  let announced: number | null = null;
  $effect(() => {
    if (!table.myTurn || table.snapshot.turn === announced) return;
    announced = table.snapshot.turn;
    untrack(() => cue("turn"));
    // Large text makes the board scroll, and a turn brings the hand into sight.
    board.scrollTop = (prompt()?.offsetTop ?? 0) - board.offsetTop;
  });

  function onkeydown(event: KeyboardEvent) {
    byKeys = true;
    if (!table.replayed) pressKey(event);
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeys = false)} />

<div bind:this={board} class="column" data-by-keys={byKeys}><game.Board {table} /></div>

<style>
  div {
    --column: 900px;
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
  /* On a phone on its side, the table has the whole height, and all else stands beside it. */
  @media (orientation: landscape) and (max-height: 520px) and (min-width: 480px) {
    :global(main:is([data-screen="playing"], [data-screen="tutorial"], [data-screen="moment"]).screen) {
      padding-left: calc(100% - var(--side) - var(--inset-right));
    }
    :global(main:not([data-screen="replay"])) div :global([data-table]) {
      position: absolute;
      inset: calc(var(--inset-top) + 4px) calc(var(--side) + var(--inset-right))
        calc(var(--inset-bottom) + 4px) calc(var(--inset-left) + 8px);
      min-height: 0;
    }
    div :global([data-table="list"]) {
      overflow-y: auto;
    }
    div :global([data-prompt]) {
      flex-grow: 1;
    }
  }
</style>
