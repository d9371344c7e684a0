<!-- Confirms a secret choice once it is whole, and until then says what it lacks. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import { type ColdTable, isAdvised, play, refuse, whyLocked } from "./cold";
  import type { Move } from "./wire";

  let { table, move, lacking }: { table: ColdTable; move: Move | undefined; lacking: string } = $props();

  const suggested = $derived(isAdvised(table, move));
</script>

<button
  class={["button primary", { suggested }]}
  data-suggested={suggested || undefined}
  data-confirm
  aria-keyshortcuts="Enter"
  aria-disabled={!move}
  onclick={() => (move ? play(table, move) : refuse(table.myTurn ? lacking : whyLocked(table)))}
>
  {t(table.myTurn || table.held || table.snapshot.paused ? "app-confirm" : "app-chosen")}
</button>

<style>
  button.button {
    padding: 2px 6px;
    font-size: clamp(0.8125rem, 4vmin, 1rem);
  }
  button.button[aria-disabled="true"] {
    background: var(--sunken);
    box-shadow: none;
    color: var(--muted);
  }
</style>
