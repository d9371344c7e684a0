<!-- What can be done in the sharing besides taking from the row. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import StandingOrder from "../../table/StandingOrder.svelte";
  import { t } from "../../words/words.svelte";
  import type { ColdTable } from "./cold";
  import type { Own } from "./wire";

  let { table, own }: { table: ColdTable; own: Own } = $props();

  const { duel, steward_on_offer } = $derived(table.view);
  const move = $derived(table.legal.find((legal) => legal.type === "steward"));
  const whyNoShare = $derived.by(() => {
    if (!duel || duel.sharers.includes(own.seat)) return null;
    if (duel.surrendered.includes(own.seat)) return "surrendered";
    return duel.hits.includes(own.seat) ? "hit" : "wasted";
  });
</script>

{#if whyNoShare}
  <p>{t(`app-cold-no-share-${whyNoShare}`)}</p>
{:else if steward_on_offer}
  <button class="button" disabled={!move} onclick={() => move && table.play(move)}>
    <Icon name="crown" filled />
    <span>{t("app-cold-take-steward")}<small>{t("app-cold-steward-hint")}</small></span>
  </button>
{:else}
  <p>{t("cold-why-steward_taken")}</p>
{/if}
<StandingOrder {table} />

<style>
  p,
  button {
    flex: 1;
  }
  p {
    display: grid;
    place-items: center;
    color: var(--muted);
    text-align: center;
  }
  small {
    display: block;
    font-size: 12px;
    font-weight: 400;
  }
</style>
