<!-- The middle of the table: what this round is played for, and the bid that stands. A round's end has it alone, for a moment. -->
<script lang="ts">
  import { last } from "../../kit/last";
  import { t } from "../../words/words.svelte";
  import Iguana from "./art/Iguana.svelte";
  import Bid from "./Bid.svelte";
  import Prize from "./Prize.svelte";
  import Spark from "./Spark.svelte";
  import {
    chosenCards,
    JOKER,
    lastBids,
    lastOutcome,
    openingOf,
    stolenFlames,
    type TailsTable,
  } from "./tails";
  import type { BidMade } from "./wire";

  const OUTCOME_MS = 2600;

  let { table, shape }: { table: TailsTable; shape: "tall" | "wide" | "list" } = $props();

  const { phase, round, rounds, prize, bids, leader, own } = $derived(table.view);
  const sent = $derived.by((): BidMade | null => {
    if (table.sent?.type !== "bid" || !own) return null;
    const { card } = table.sent;
    return { type: "bid_made", seat: own.seat, card, value: card === JOKER ? table.view.needed : card };
  });
  const ended = $derived(lastOutcome(table));
  // What ended before this screen opened is no news.
  // svelte-ignore state_referenced_locally
  let seen = $state.raw(ended);
  $effect(() => {
    const shown = ended;
    const timer = setTimeout(() => (seen = shown), OUTCOME_MS);
    return () => clearTimeout(timer);
  });
  const outcome = $derived.by(() => {
    if (phase === "over" || !ended) return ended;
    const isFresh = table.replayed
      ? table.replayed.events.some(({ type }) => type === ended.type)
      : ended !== seen && !chosenCards(table).length;
    return isFresh ? ended : undefined;
  });
  const won = $derived(outcome?.type === "round_won" ? outcome : undefined);
  const bid = $derived(sent ?? last(won ? lastBids(table) : bids));
  const opening = $derived(openingOf(table.view));
  const who = (seat: number | null) => (seat === null ? t("tails-trickster") : table.nameOf(seat));
</script>

<div class={["hunt", shape]}>
  {#if !outcome}
    <div class="part" role="img" aria-label={t("app-tails-iguana", { opening, count: prize })}>
      <div class={["stack", { last: round === rounds }]}>
        <div data-spot="prize"><Prize {opening} flames={prize} /></div>
        <svg viewBox="0 0 100 62"><Iguana /></svg>
      </div>
      <p class="stake">{t("app-tails-prize")} <b><Spark />{prize}</b></p>
    </div>
  {/if}
  <div class="part bidding">
    {#if bid}<Bid {table} {bid} won={!!won} />{/if}
    {#if won}
      <p class="note" data-spot="outcome">
        <b class="one-line">{who(won.seat)}</b>
        <span>{t("app-tails-takes")} <b><Spark />{won.flames}</b></span>
        {#if won.thefts.length}
          <span class="theft">{t("app-tails-and-steals")} <b><Spark />{stolenFlames(won)}</b></span>
        {/if}
        {#if won.seat === null}{t("app-tails-flames-gone")}{/if}
      </p>
    {:else if outcome}
      <p class="note" data-spot="outcome">{t("app-tails-iguana-kept", { round: outcome.round })}</p>
    {:else if bid}
      <p><b class="one-line">{who(bid.seat)}</b></p>
    {:else if phase === "guard"}
      <p class="quiet">{t("app-tails-goal")}</p>
    {:else if phase === "pick"}
      <p class="quiet">{t("app-tails-leader")}<b class="one-line">{who(leader)}</b></p>
    {/if}
  </div>
</div>

<style>
  div:is(.hunt, .part) {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    max-width: 100%;
  }
  .hunt {
    --card: calc(3.7em * var(--zoom));
    position: absolute;
    inset: 4.2em 8.5em;
    pointer-events: none;
  }
  div.hunt:not(.tall) {
    flex-flow: row wrap;
    gap: 0.3em 1em;
  }
  .wide {
    --card: 5.4em;
    inset: 4.2em 2em;
  }
  .list {
    position: static;
    padding: 0.5em 0;
  }
  /* As large with a bid as without, so that the prize keeps its place. */
  .tall .bidding {
    min-height: calc(var(--card) * 1.4 + 1.9em);
  }
  .wide .bidding {
    width: 8.4em;
    margin-top: 2.7em;
  }
  .stack {
    position: relative;
    width: var(--card);
    margin-top: calc(var(--card) * 0.5);
    border-radius: 0.5em;
    box-shadow:
      0.15em 0.15em #2f9470,
      0.3em 0.3em #fff6e3,
      0.45em 0.45em #1f5e4c;
    animation: pop 0.3s;
  }
  .last {
    box-shadow: none;
  }
  .stack svg {
    position: absolute;
    bottom: 100%;
    left: -22%;
    width: 150%;
    margin-bottom: -31%;
  }
  p {
    position: relative;
    display: grid;
    max-width: 100%;
    padding: 0.15em 0.3em;
    border-radius: 0.4em;
    background: #2c1626;
    color: #fff6e3;
    line-height: 1.2;
    text-align: center;
  }
  .list .one-line {
    white-space: normal;
  }
  .stake {
    display: block;
    white-space: nowrap;
  }
  .stake b {
    color: #ffd45c;
    font-size: 1.2em;
  }
  .quiet {
    padding: 0;
    background: none;
    color: var(--text);
  }
  .note {
    background: #ffe9b8;
    color: #33261f;
  }
  span b {
    white-space: nowrap;
  }
  .theft {
    color: #a3201c;
  }
</style>
