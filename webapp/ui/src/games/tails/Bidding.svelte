<!-- The hand in a hunt: one tap bids or passes. -->
<script lang="ts">
  import { toast } from "../../kit/toast.svelte";
  import StandingOrder from "../../table/StandingOrder.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { OPOSSUMS, type TailsTable } from "./tails";
  import type { Own } from "./wire";

  let { table, own }: { table: TailsTable; own: Own } = $props();

  const leaving = $derived(table.sent?.type === "bid" ? table.sent.card : null);
  const hand = $derived(OPOSSUMS.filter((card) => own.hand.includes(card) && card !== leaving));
  const onlyPass = $derived(table.legal.length === 1);

  function bid(card: number) {
    if (table.myTurn) void table.play({ type: "bid", card });
    else toast(t(table.snapshot.paused ? "refusal-paused" : "refusal-not_your_turn"));
  }
</script>

<div class="hand" role="group" aria-label={t("app-your-cards")}>
  {#each hand as card (card)}
    <Card {card} {own} onchoose={() => bid(card)} />
  {:else}
    <p class="muted">{t("app-tails-no-cards")}</p>
  {/each}
</div>
<div class="buttons">
  <StandingOrder {table} />
  <button
    class={["button", { primary: onlyPass }]}
    disabled={!table.myTurn}
    onclick={() => table.play({ type: "pass" })}
  >
    {t("app-tails-pass")}
  </button>
</div>

<style>
  .hand {
    --card-face: 34px;
    display: grid;
    flex: 1;
    grid-auto-columns: clamp(72px, 13vh, 108px);
    grid-auto-flow: column;
    justify-content: center;
    gap: 8px;
  }
  p {
    grid-column: span 3;
    place-self: center;
  }
</style>
