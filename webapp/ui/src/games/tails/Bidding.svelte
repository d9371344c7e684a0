<!-- The hand in a hunt: one tap bids or passes. With quick hunts, a tap out of turn decides ahead. -->
<script lang="ts">
  import { cue } from "../../kit/feedback";
  import { toast } from "../../kit/toasts.svelte";
  import Icon from "../../kit/Icon.svelte";
  import StandingOrder from "../../table/StandingOrder.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { cardsOf, OPOSSUMS, type TailsTable } from "./tails";
  import type { Move, Own } from "./wire";

  let { table, own }: { table: TailsTable; own: Own } = $props();

  const PASS: Move = { type: "pass" };

  const { round, bids } = $derived(table.view);
  const leaving = $derived(table.sent?.type === "bid" ? table.sent.card : null);
  const hand = $derived(OPOSSUMS.filter((card) => own.hand.includes(card) && card !== leaving));
  // A card that is bid leaves a gap, so that no other slides under a finger.
  const places = $derived(
    OPOSSUMS.filter(
      (card) => own.hand.includes(card) || bids.some((bid) => bid.seat === own.seat && bid.card === card),
    ),
  );
  const planning = $derived(!table.myTurn && !table.held && table.plannable.length > 0);
  const passing = $derived(table.isPlanned(PASS));
  const onlyPass = $derived(table.legal.length === 1);
  const advice = $derived(table.myTurn ? table.suggested : null);
  const suggested = $derived(advice?.type === "pass");

  /** Left out unless a tap would change the plan. A card that a bid has overtaken will never fit. */
  function planFor(card: number): boolean | undefined {
    const overtaken = own.faults[card] === "too_low" && bids.length > 0;
    return table.isPlanned({ type: "bid", card }) || (planning && !overtaken ? false : undefined);
  }

  function plan(move: Move) {
    cue("select");
    void table.togglePlan(round, move);
  }

  function play(move: Move) {
    cue(table.myTurn ? "play" : "refuse");
    if (table.myTurn) void table.play(move);
    else if (table.held) toast(t("app-move-held"));
    else toast(t(table.snapshot.paused ? "refusal-paused" : "refusal-not_your_turn"));
  }
</script>

<div class="bidding">
  <div class="hand" role="group" aria-label={t("app-your-cards")}>
    {#each hand.length ? places : [] as card, index (card)}
      {const lean = $derived(index - (places.length - 1) / 2)}
      {const planned = $derived(planFor(card))}
      <div style:transform="translateY({Math.abs(lean) * 5}px) rotate({lean * 4}deg)">
        {#if hand.includes(card)}
          <Card
            {table}
            {card}
            {own}
            {planned}
            suggested={!!advice && cardsOf(advice).includes(card)}
            onchoose={() => (planned === undefined ? play : plan)({ type: "bid", card })}
          />
        {/if}
      </div>
    {:else}
      <p class="muted">{t("app-tails-no-cards")}</p>
    {/each}
  </div>
  <div class="buttons">
    {#if !table.snapshot.quick_hunts}<StandingOrder {table} />{/if}
    <button
      class={planning ? "option" : ["button", { primary: onlyPass, suggested }]}
      data-suggested={suggested || undefined}
      aria-pressed={planning ? passing : undefined}
      aria-keyshortcuts="Enter"
      disabled={!table.myTurn && !planning}
      onclick={() => (planning ? plan : play)(PASS)}
    >
      {#if planning && passing}<Icon name="check" />{/if}
      {t(planning ? "app-tails-plan-pass" : "app-tails-pass")}
    </button>
  </div>
</div>

<style>
  .bidding {
    --card-width: min(var(--small-card) * 1.55, 29vw);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 8px;
    width: 100%;
    max-width: 30rem;
    margin: 0 auto;
    padding-top: 8px;
  }
  .hand {
    display: flex;
    flex: 9 0 calc(var(--card-width) * 3 + 10px);
    justify-content: center;
    gap: 3px;
    text-align: center;
  }
  .hand div {
    display: flex;
    flex: none;
    width: var(--card-width);
  }
  .buttons {
    flex: 1 1 5rem;
    flex-wrap: wrap;
  }
  .buttons > :global(*) {
    flex-basis: 5rem;
  }
  .option {
    overflow-wrap: anywhere;
    --icon: 1em;
    padding: 2px;
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.1;
  }
</style>
