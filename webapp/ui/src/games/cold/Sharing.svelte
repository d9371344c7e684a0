<!-- What can be done in the sharing besides taking from the row. -->
<script lang="ts">
  import StandingOrder from "../../table/StandingOrder.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { type ColdTable, isAdvised, play, refuse, whyNotNow } from "./cold";
  import type { Own } from "./wire";

  let { table, own }: { table: ColdTable; own: Own } = $props();

  const { queue, steward_on_offer } = $derived(table.view);
  const move = $derived(table.legal.find((legal) => legal.type === "steward"));
  const suggested = $derived(isAdvised(table, move));
</script>

<div>
  {#if !queue.includes(own.seat)}
    <p>{whyNotNow(table)}</p>
  {:else if steward_on_offer}
    <button
      class={{ suggested, sent: table.sent?.type === "steward" }}
      data-suggested={suggested || undefined}
      aria-disabled={!move}
      onclick={() => (move ? play(table, move) : refuse(whyNotNow(table)))}
    >
      <span class="card"><Card face="steward" /></span>
      <span><b>{t("app-cold-take-steward")}</b><small>{t("app-cold-steward-hint")}</small></span>
    </button>
  {:else}
    <p>{t("cold-why-steward_taken")}</p>
  {/if}
  <StandingOrder {table} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 300px) fit-content(104px);
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  p,
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: calc(var(--controls) * 0.7);
    padding: 6px 8px;
    border-radius: 12px;
    background: var(--surface);
    font-size: clamp(13px, 1.8vh, 15px);
    line-height: 1.15;
    text-align: start;
  }
  button[aria-disabled="false"] {
    box-shadow:
      0 0 0 1px var(--line),
      0 3px 0 var(--line);
  }
  .sent {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .card {
    flex: 0 0 calc(var(--controls) * 0.38);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.85em;
  }
</style>
