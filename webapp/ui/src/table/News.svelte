<!-- What has just happened, in as many lines as the board leaves room for. A tap opens the log. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import Sheet from "../kit/Sheet.svelte";
  import { t } from "../words/words.svelte";
  import { latestLines } from "./log";
  import type { Table } from "./table.svelte";

  const LINE_PX = 18;
  const MOST_LINES = 7;
  const LOG_LINES = 100;

  interface Props {
    table: Table;
    tell: Game["tell"];
    /** Shown until something has happened. */
    hint?: string;
  }

  let { table, tell, hint }: Props = $props();

  let height = $state(0);
  const room = $derived(Math.max(2, Math.floor((height - 8) / LINE_PX)));
  const lines = $derived(latestLines(table, tell, Math.min(room, MOST_LINES)));
  let open = $state(false);
</script>

<button bind:clientHeight={height} disabled={lines.length === 0} onclick={() => (open = true)}>
  <span class="unseen">{t("app-log")}</span>
  <span class="lines" style:line-height="{LINE_PX}px">
    {#each lines as line, index (index)}<span class="one-line">{line}</span>{:else}{hint}{/each}
  </span>
</button>
<p class="unseen" aria-live="polite">{lines.at(-1)}</p>

{#if open}
  <Sheet title={t("app-log")} onclose={() => (open = false)}>
    <ol reversed>
      {#each latestLines(table, tell, LOG_LINES).reverse() as line, index (index)}<li>{line}</li>{/each}
    </ol>
  </Sheet>
{/if}

<style>
  button {
    position: relative;
    flex: 1 0 var(--touch);
    color: var(--muted);
    font-size: 13px;
  }
  .lines {
    position: absolute;
    inset: 4px;
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  .lines > :last-child {
    color: var(--text);
  }
  li {
    padding: 6px 0;
    border-top: 1px solid var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
