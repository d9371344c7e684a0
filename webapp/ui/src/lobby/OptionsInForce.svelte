<!-- A table's options and pace, for those who cannot change them. -->
<script lang="ts">
  import type { Table } from "../table/table.svelte";
  import type { GameOffer } from "../wire";
  import { duration, t } from "../words/words.svelte";

  let { table }: { table: Table } = $props();

  const { game, options, turn_seconds } = $derived(table.snapshot);
</script>

{#each Object.entries(options as GameOffer["options"]) as [option, value] (option)}
  <div>
    <b>{t(`${game}-option-${option}-${value}`)}</b>
    <p class="muted">{t(`${game}-option-${option}-${value}-hint`)}</p>
  </div>
{/each}
{#if turn_seconds !== null}<b>{t("app-pace")}: {duration(turn_seconds)}</b>{/if}
