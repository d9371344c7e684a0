<script lang="ts">
  import type { Game } from "../games/game";
  import Sheet from "../kit/Sheet.svelte";
  import { t } from "../words/words.svelte";
  import { linesOf } from "./log";
  import type { Table } from "./table.svelte";

  let { table, game, onclose }: { table: Table; game: Game; onclose: () => void } = $props();
</script>

<Sheet title={t("app-log")} {onclose}>
  <ol reversed>
    {#each table.events.flatMap((event) => linesOf(event, table, game.tell)).reverse() as line, index (index)}
      <li>{line}</li>
    {:else}
      <li>{t("app-log-empty")}</li>
    {/each}
  </ol>
</Sheet>

<style>
  li {
    padding: 7px 10px;
    border-radius: 10px;
    overflow-wrap: anywhere;
  }
  li:nth-child(odd) {
    background: var(--sunken);
  }
</style>
