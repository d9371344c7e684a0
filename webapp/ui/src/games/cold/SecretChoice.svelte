<!-- Two options, and the button that confirms the move once it is whole. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../words/words.svelte";
  import type { ColdTable } from "./cold";
  import type { Move } from "./wire";

  let { table, move, children }: { table: ColdTable; move: Move | undefined; children: Snippet } = $props();
</script>

<div class="buttons">{@render children()}</div>
<button class="button primary" disabled={!move} onclick={() => move && table.play(move)}>
  {t(table.myTurn || table.snapshot.paused ? "app-confirm" : "app-chosen")}
</button>

<style>
  div {
    flex: 1;
    gap: var(--gap);
    line-height: 1.1;
  }
  div :global(.muted) {
    display: block;
    margin-top: 2px;
    font-size: clamp(11px, 3.4vw, 13px);
  }
</style>
