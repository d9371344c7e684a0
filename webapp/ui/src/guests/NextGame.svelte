<!-- A watcher asks for a place in the next game, or gives it up. -->
<script lang="ts">
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";

  let { table }: { table: Table } = $props();

  const { may_wait, you_wait, rematch_code } = $derived(table.snapshot);
</script>

{#if (may_wait || you_wait) && !rematch_code}
  <div class="stack" style:gap="4px" data-next-game>
    {#if you_wait}<p class="muted" role="status">{t("app-you-wait")}</p>{/if}
    <button class="button" onclick={() => table.send({ type: "wait_for_next", on: !you_wait })}>
      {t(you_wait ? "app-wait-withdraw" : "app-wait-for-next")}
    </button>
  </div>
{/if}
