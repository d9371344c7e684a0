<!-- Opens a lobby like this table's, for somebody who cannot play at this one. -->
<script lang="ts">
  import { starting, startTable } from "../home/starting.svelte";
  import type { Options } from "../lobby/terms";
  import { t } from "../words/words.svelte";
  import type { Table } from "./table.svelte";

  let { table, primary = true }: { table: Table; primary?: boolean } = $props();

  const { game, options, quick_hunts } = $derived(table.snapshot);
  const start = () => startTable({ game, options: options as Options, quick_hunts });
</script>

<button class={["button", { primary }]} disabled={starting.busy} onclick={start}>{t("app-new-table")}</button>
