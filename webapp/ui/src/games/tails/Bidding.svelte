<!-- The hand in a hunt: one tap bids or passes. -->
<script lang="ts">
  import { cue } from "../../kit/feedback";
  import { toast } from "../../kit/toast.svelte";
  import StandingOrder from "../../table/StandingOrder.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { cardsOf, OPOSSUMS, type TailsTable } from "./tails";
  import type { Move, Own } from "./wire";

  let { table, own }: { table: TailsTable; own: Own } = $props();

  const leaving = $derived(table.sent?.type === "bid" ? table.sent.card : null);
  const hand = $derived(OPOSSUMS.filter((card) => own.hand.includes(card) && card !== leaving));
  const onlyPass = $derived(table.legal.length === 1);
  const advice = $derived(table.myTurn ? table.suggested : null);
  const suggested = $derived(advice?.type === "pass");

  function play(move: Move) {
    cue(table.myTurn ? "play" : "refuse");
    if (table.myTurn) void table.play(move);
    else toast(t(table.snapshot.paused ? "refusal-paused" : "refusal-not_your_turn"));
  }
</script>

<div class="bidding">
  <div class="hand" role="group" aria-label={t("app-your-cards")}>
    {#each hand as card, index (card)}
      {const lean = $derived(index - (hand.length - 1) / 2)}
      <div style:transform="translateY({Math.abs(lean) * 5}px) rotate({lean * 4}deg)">
        <Card
          {table}
          {card}
          {own}
          suggested={!!advice && cardsOf(advice).includes(card)}
          onchoose={() => play({ type: "bid", card })}
        />
      </div>
    {:else}
      <p class="muted">{t("app-tails-no-cards")}</p>
    {/each}
  </div>
  <div class="buttons">
    <StandingOrder {table} />
    <button
      class={["button", { primary: onlyPass, suggested }]}
      data-suggested={suggested || undefined}
      disabled={!table.myTurn}
      onclick={() => play({ type: "pass" })}
    >
      {t("app-tails-pass")}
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
      flex: 0 0 clamp(78px, 22vw, 100px);
      flex-direction: column;
    }
  }
</style>
