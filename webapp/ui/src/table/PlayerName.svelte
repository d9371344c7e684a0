<!-- A name, with the marks that must go wherever it does. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import { t } from "../words/words.svelte";
  import type { Table } from "./table.svelte";

  let { table, seat }: { table: Table; seat: number } = $props();

  const player = $derived(table.snapshot.players[seat]);
</script>

<span class="name">
  <bdi class="one-line">{player.name}</bdi>
  {#if player.computer}<span class="machine"><Icon name="computer" label={t("app-computer")} /></span>{/if}
  {#if seat === table.snapshot.you}<small>{t("app-you")}</small>{/if}
</span>

<style>
  .name {
    --icon: 1.05em;
    display: flex;
    align-items: center;
    gap: 3px;
    min-width: 0;
    font-weight: 600;
  }
  small {
    flex: none;
    padding: 0 4px;
    border-radius: 6px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
  }
</style>
