<!-- The last thing that happened, in one line. The top bar has the whole log. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import { latestLine, linesOf } from "./log";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    tell: Game["tell"];
    /** Shown until something has happened. */
    hint?: string;
  }

  let { table, tell, hint }: Props = $props();

  const line = $derived(latestLine(table, tell) ?? hint);
  // One snapshot may bring a whole duel, and somebody who cannot see it must hear all of it.
  const spoken = $derived(table.news.flatMap((event) => linesOf(event, table, tell)));
</script>

<p class="ticker one-line">{line}</p>
<div class="unseen" aria-live="polite">
  {#each spoken as line, index (index)}<p>{line}</p>{/each}
</div>

<style>
  .ticker {
    flex: none;
    height: 20px;
    font-size: 13px;
    line-height: 20px;
    text-align: center;
  }
</style>
