<!-- Opens a lobby like this table's, for somebody who cannot play at this one. -->
<script lang="ts">
  import { starting, startTable } from "../home/starting.svelte";
  import type { Options } from "../lobby/terms";
  import { t } from "../words/words.svelte";
  import type { Table } from "./table.svelte";

  let { table }: { table: Table } = $props();

  const start = () => startTable({ game: table.snapshot.game, options: table.snapshot.options as Options });
</script>

<button class="button primary" disabled={starting.busy} onclick={start}>{t("app-new-table")}</button>
