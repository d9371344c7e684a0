<!-- The middle of the table: what this round is played for, and where the bidding stands. -->
<script lang="ts">
  import { last } from "../../kit/last";
  import { t } from "../../words/words.svelte";
  import Iguana from "./art/Iguana.svelte";
  import Shield from "./art/Shield.svelte";
  import Bids from "./Bids.svelte";
  import Prize from "./Prize.svelte";
  import Spark from "./Spark.svelte";
  import { face, JOKER, lastBids, lastOutcome, lookOf, stolenFlames, type TailsTable, wanted } from "./tails";
  import type { BidMade } from "./wire";

  let { table, wide }: { table: TailsTable; wide: boolean } = $props();

  const { phase, round, rounds, prize, opening, bids, options, own } = $derived(table.view);
  const sent = $derived.by((): BidMade | null => {
    if (table.sent?.type !== "bid" || !own) return null;
    const { card } = table.sent;
    return { type: "bid_made", seat: own.seat, card, value: card === JOKER ? table.view.needed : card };
  });
  const outcome = $derived(lastOutcome(table));
  const won = $derived(outcome?.type === "round_won" ? outcome : undefined);
  const made = $derived(won ? lastBids(table) : sent ? [...bids, sent] : bids);
  const shown = $derived(last(made));
  const next = $derived(wanted(table.view));
  const openingText = $derived(options.bidding === "exact" ? String(opening) : `${opening}+`);
  const challenge = $derived.by(() => {
    if (sent) return t("app-tails-last-bid");
    if (next === null) return t("app-tails-unbeatable");
    return next === face(JOKER) ? t("app-tails-joker-beats") : t("app-tails-to-beat", { next });
  });
  const who = (seat: number | null) => (seat === null ? t("tails-trickster") : table.nameOf(seat));
</script>

<div class={["hunt", { wide }]}>
  <div class="deck" role="img" aria-label={t("app-tails-iguana", { opening: openingText, count: prize })}>
    <div class={["stack", { last: round === rounds }]}>
      {#key round}<div class="prize" data-spot="prize">
          <Prize opening={openingText} flames={prize} />
        </div>{/key}
      <svg viewBox="0 0 100 62" data-spot="iguana"><Iguana /></svg>
    </div>
    <p class="stake">{t("app-tails-prize")} <b><Spark />{prize}</b></p>
  </div>
  <div class="bidding">
    {#if shown}
      <Bids {table} bids={made} won={!!won} />
    {:else if phase === "hunt"}
      <div class="slot"><b>{next}</b></div>
    {/if}
    {#if won}
      <p class="note" data-spot="outcome">
        <b class="one-line">{who(won.seat)}</b>
        <span>{t("app-tails-takes")} <b><Spark />{won.flames}</b></span>
        {#if won.thefts.length}
          <span class="theft">{t("app-tails-and-steals")} <b><Spark />{stolenFlames(won)}</b></span>
        {/if}
      </p>
    {:else if outcome}
      <p class="note" data-spot="outcome">{t("app-tails-iguana-kept", { round: outcome.round })}</p>
    {:else if phase !== "hunt"}
      <p class="note">
        {#if phase === "guard"}
          <svg class="sign" viewBox="0 0 20 22" aria-hidden="true">
            <Shield look={lookOf(table, own?.seat ?? 0)} />
          </svg>
        {/if}
        {t(phase === "guard" ? "app-tails-hint" : "app-tails-hint-pick", { opening: openingText })}
      </p>
    {:else if shown}
      <p>
        <b class="one-line">{who(shown.seat)}</b>
        <span>
          {challenge}
        </span>
      </p>
    {:else}
      <p>{t("app-tails-opening")}</p>
    {/if}
  </div>
</div>

<style>
  .hunt,
  .deck,
  .bidding {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    max-width: 100%;
  }
  .hunt {
    --card: calc(4.4em * var(--zoom));
    position: absolute;
    inset: 5.9em 10.1em 4.7em;
    gap: 0.4em;
  }
  .wide {
    --card: 6.4em;
    inset: 4em 2em 5.6em;
    flex-direction: row;
    gap: 1.6em;
  }
  .bidding {
    flex: none;
    width: 100%;
    min-height: 9.2em;
  }
  .wide .bidding {
    width: 11em;
    margin-top: 3.3em;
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
  }
  .last {
    box-shadow: none;
  }
  .sign {
    width: 1.8em;
    margin: -1.1em auto 0.1em;
  }
  .stack svg {
    position: absolute;
    bottom: 100%;
    left: -22%;
    width: 150%;
    margin-bottom: -31%;
  }
  .slot {
    display: grid;
    flex: none;
    width: var(--card);
    place-items: center;
    height: calc(var(--card) * 1.4);
    border: 2px dashed #ffd9a0;
    border-radius: 0.5em;
    background: #2c162699;
    color: #fff6e3;
  }
  .slot b {
    font: 800 2em var(--display);
  }
  p {
    position: relative;
    display: grid;
    max-width: 100%;
    padding: 0.15em 0.5em;
    border-radius: 0.7em;
    background: #2c1626;
    color: #fff6e3;
    font-size: 1.05em;
    line-height: 1.2;
    text-align: center;
  }
  .stake {
    display: block;
    white-space: nowrap;
  }
  .stake b {
    color: #ffd45c;
  }
  .note {
    padding: 0.3em 0.45em;
    background: #ffe9b8;
    box-shadow: 0 2px 5px #2a0f1455;
    color: #33261f;
  }
  .theft {
    color: #a3201c;
  }
</style>
