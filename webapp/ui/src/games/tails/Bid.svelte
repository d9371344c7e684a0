<!-- The card that stands or has won, and what it would steal. Those that it has beaten lie at their owners' seats. -->
<script lang="ts">
  import Face from "./Face.svelte";
  import Spark from "./Spark.svelte";
  import { JOKER, lookOf, loot, numberOf, type TailsTable } from "./tails";
  import { tell } from "./tell";
  import type { BidMade } from "./wire";

  let { table, bid, won }: { table: TailsTable; bid: BidMade; won: boolean } = $props();

  const count = $derived(won ? 0 : loot(table.view, bid.seat, numberOf(table.view, bid)).flames);
</script>

{#key `${bid.seat}-${bid.card}`}
  <div
    class={{ thrown: table.sent?.type === "bid" }}
    role="img"
    aria-label={tell(bid, table.nameOf, [])[0]}
    data-spot="bid"
  >
    <Face card={bid.card} look={lookOf(table, bid.seat)} />
    {#if bid.card === JOKER}<b class="value">={bid.value}</b>{/if}
    {#if count}<b class="loot">+<Spark />{count}</b>{/if}
  </div>
{/key}

<style>
  div {
    position: relative;
    flex: none;
    width: var(--card);
    transform: rotate(-4deg);
  }
  b {
    position: absolute;
    padding: 0 0.25em;
    border-radius: 1em;
    font-size: 1.1em;
    white-space: nowrap;
  }
  .value {
    top: 0.2em;
    left: 78%;
    background: #ffd45c;
    color: #33261f;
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
