<!-- What can be done in the sharing besides taking from the row. -->
<script lang="ts">
  import StandingOrder from "../../table/StandingOrder.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { type ColdTable, isAdvised, isOfferDue, play, refuse, whyNotNow } from "./cold";
  import type { Own } from "./wire";

  let { table, own }: { table: ColdTable; own: Own } = $props();

  const { queue, steward_on_offer } = $derived(table.view);
  const move = $derived(table.legal.find((legal) => legal.type === "steward"));
  const suggested = $derived(isAdvised(table, move));
</script>

<div>
  {#if steward_on_offer && queue.includes(own.seat)}
    <button
      class={{ suggested, sent: table.sent?.type === "steward" }}
      data-suggested={suggested || undefined}
      aria-keyshortcuts="0"
      aria-disabled={!move}
      onclick={() => (move ? play(table, move) : refuse(whyNotNow(table)))}
    >
      <span class="card"><Card face="steward" /></span>
      <span><b>{t("app-cold-take-steward")}</b> <small>{t("app-cold-steward-hint")}</small></span>
    </button>
  {/if}
  <StandingOrder {table} offered={table.myTurn && isOfferDue(table)} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  div > :global([data-order]) {
    flex: 1 1 6rem;
    max-width: 15rem;
  }
  button {
    position: relative;
    flex: 3 1 11.5rem;
    max-width: 19rem;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: calc(var(--controls) * 0.7);
    padding: 6px 8px;
    border-radius: 12px;
    background: var(--surface);
    font-size: clamp(0.75rem, 1.8vh, 0.9375rem);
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
    flex: 0 0 36px;
  }
  small {
    display: block;
    font-size: 0.75rem;
  }
</style>
