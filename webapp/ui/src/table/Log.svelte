<!-- What has happened, the latest first: in a sheet, or on a desktop beside the table. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import Sheet from "../kit/Sheet.svelte";
  import { t } from "../words/words.svelte";
  import { linesOf } from "./log";
  import type { Table } from "./table.svelte";

  let { table, game, onclose }: { table: Table; game: Game; onclose?: () => void } = $props();
</script>

{#snippet lines()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ol reversed tabindex={onclose ? undefined : 0}>
    {#each table.events.flatMap((event) => linesOf(event, table, game.tell)).reverse() as line, index (index)}
      <li>{line}</li>
    {:else}
      <li>{t("app-log-empty")}</li>
    {/each}
  </ol>
{/snippet}

{#if onclose}
  <Sheet title={t("app-log")} {onclose}>{@render lines()}</Sheet>
{:else}
  <section class="panel" aria-label={t("app-log")}>
    <h2>{t("app-log")}</h2>
    {@render lines()}
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 16px 16px 16px auto;
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 8px;
    width: var(--log);
  }
  section ol {
    overflow-y: auto;
  }
  li {
    padding: 7px 0;
    border-top: 1px solid var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
