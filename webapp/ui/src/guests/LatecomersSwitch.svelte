<script lang="ts">
  import Switch from "../kit/Switch.svelte";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";

  let { table }: { table: Table } = $props();

  const on = $derived(table.snapshot.latecomers ?? true);
</script>

<Switch {on} onclick={() => table.send({ type: "configure", latecomers: !on })}>{t("app-latecomers")}</Switch>
<p class="muted">{t("app-latecomers-text")}</p>
