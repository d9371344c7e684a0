<script lang="ts">
  import type { Table } from "../table/table.svelte";
  import { isolate, t } from "../words/words.svelte";

  let { table }: { table: Table } = $props();

  const { waiting = [] } = $derived(table.snapshot);
</script>

{#if waiting.length}
  <p class="muted" style:overflow-wrap="anywhere">
    {t("app-waiting", { names: waiting.map(isolate).join(", ") })}
  </p>
{/if}
