<!-- The card that stands or has won, and beside it the last few that it has beaten. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import { FURS } from "./art/fur";
  import Face from "./Face.svelte";
  import Spark from "./Spark.svelte";
  import { cardName, JOKER, lookOf, loot, numberOf, type TailsTable } from "./tails";
  import type { BidMade } from "./wire";

  const MOST_BEATEN = 3;

  let { table, bids, won }: { table: TailsTable; bids: BidMade[]; won: boolean } = $props();

  const top = $derived(bids[bids.length - 1]);
  const beaten = $derived(bids.slice(-1 - MOST_BEATEN, -1));
  const count = $derived(won ? 0 : loot(table.view, top.seat, numberOf(table.view, top)).flames);
  const label = $derived(cardName(top.card) + (top.card === JOKER ? ` = ${top.value}` : ""));
</script>

<div class={["bids", { won }]}>
  <div class="beaten" aria-hidden="true">
    {#each beaten as { seat, card, value } (`${seat}-${card}`)}
      <s data-spot="beaten-{seat}-{card}" style:border-color={FURS[lookOf(table, seat)][0]}>{value}</s>
    {/each}
  </div>
  {#key `${top.seat}-${top.card}`}
    <div
      class={["bid", { thrown: table.sent?.type === "bid" }]}
      role="img"
      aria-label={count ? `${label}. ${t("app-tails-threat", { count })}` : label}
      data-spot="bid"
    >
      <Face card={top.card} look={lookOf(table, top.seat)} />
      {#if top.card === JOKER}<b class="value">={top.value}</b>{/if}
      {#if count}<b class="loot">+<Spark />{count}</b>{/if}
    </div>
  {/key}
</div>

<style>
  .bids {
    position: relative;
    flex: none;
    width: var(--card);
  }
  .won {
    width: calc(var(--card) * 0.72);
  }
  .bid {
    transform: rotate(-4deg);
  }
  .beaten {
    position: absolute;
    right: calc(100% + 0.2em);
    bottom: 0;
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
  }
  s {
    min-width: 1.5em;
    border: solid;
    border-width: 1px 1px 1px 0.35em;
    border-radius: 0.25em;
    background: #fff6e3;
    color: #33261f;
    font: 800 1.1em / 1.15 var(--display);
    text-align: center;
    text-decoration: none;
  }
  b {
    position: absolute;
    padding: 0 0.25em;
    border-radius: 1em;
    font-size: 1.35em;
    white-space: nowrap;
  }
  .value {
    top: 0.2em;
    left: 78%;
    background: #ffd45c;
    color: #33261f;
  }
  .won .value {
    left: 90%;
  }
  .loot {
    right: -25%;
    bottom: 0.1em;
    background: #a3201c;
    box-shadow: 0 0 0 1px #fff6e3;
    color: #fff;
  }
  .thrown {
    animation: thrown 0.35s cubic-bezier(0.3, 0.7, 0.2, 1);
  }
  @keyframes thrown {
    from {
      transform: translateY(16em) scale(1.5);
    }
  }
</style>
