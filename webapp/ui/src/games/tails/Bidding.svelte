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
    {#if table.snapshot.quick_hunts}
      <small>{planning ? t(passing ? "app-tails-plan-passing" : "app-tails-plan-hint") : ""}</small>
    {:else}
      <StandingOrder {table} />
    {/if}
    <button
      class={planning ? "option" : ["button", { primary: onlyPass, suggested }]}
      data-suggested={suggested || undefined}
      aria-pressed={planning ? passing : undefined}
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
    --card-width: calc(var(--small-card) * 1.7);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    width: 100%;
    max-width: 440px;
    margin: -12px auto -6px;
    padding: 12px 0 6px;
    /* Cards on their way into the hand must not make the board scroll. */
    overflow-y: clip;
  }
  .hand {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    text-align: center;
  }
  .hand div {
    display: flex;
    flex: none;
    width: var(--card-width);
  }
  small {
    display: grid;
    place-items: center;
    color: var(--muted);
    font-size: 12px;
    line-height: 1.1;
    text-align: center;
  }
  .option {
    --icon: 1em;
    padding: 0 2px;
    font-size: clamp(12px, 3.6vmin, 15px);
    font-weight: 700;
    line-height: 1.1;
  }
  @media (max-height: 819px) {
    .bidding {
      --card-width: calc(var(--small-card) * 1.55);
      flex-direction: row;
      align-items: center;
    }
    .hand {
      gap: 3px;
    }
    .buttons {
      flex: 0 0 clamp(78px, 22vmin, 100px);
      flex-direction: column;
    }
    /* As tall with words as without, so that the button keeps its place. */
    small {
      flex: 0 0 66px;
      font-size: 11px;
    }
  }
</style>
