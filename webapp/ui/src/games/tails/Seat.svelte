<!-- One player: their flames, their bonfires, and one word on their latest deed. -->
<script lang="ts">
  import { last } from "../../kit/last";
  import PlayerName from "../../table/PlayerName.svelte";
  import { t } from "../../words/words.svelte";
  import Chair from "./Chair.svelte";
  import Pile from "./Pile.svelte";
  import type { Place } from "./places";
  import Spark from "./Spark.svelte";
  import {
    chosenCards,
    face,
    guardedAs,
    JOKER,
    lastSwing,
    leads,
    numberOf,
    OPOSSUMS,
    passers,
    scoreOf,
    type TailsTable,
  } from "./tails";
  import { factsOf } from "./words";

  const MOST_FIRES = { left: 5, right: 5, end: 7, list: Infinity };

  let { table, seat, place }: { table: TailsTable; seat: number; place: Place } = $props();

  const { phase, to_move, bids, own } = $derived(table.view);
  const { look } = $derived(table.snapshot.players[seat]);
  const bonfires = $derived(table.view.players[seat].piles);
  const mine = $derived(seat === table.snapshot.you);
  const sent = $derived(mine ? table.sent : null);
  // While this person chooses too, it does not matter who else does.
  const awaited = $derived(to_move.includes(seat) && !sent && (mine || !table.myTurn));
  const passed = $derived(sent ? sent.type === "pass" : passers(table).includes(seat));
  const bid = $derived(last(bids.filter((made) => made.seat === seat)));
  const standing = $derived(last(bids));
  const score = $derived(scoreOf(table.view, seat));
  const ahead = $derived(leads(table.view, seat));
  const swing = $derived(lastSwing(table, seat));
  const chosen = $derived(chosenCards(table));
  const reveal = $derived(table.replayed?.reveal);
  const openHand = $derived(OPOSSUMS.filter((card) => reveal?.hands[seat].includes(card)));
  const guardChoice = $derived(reveal ? reveal.guard_choices[seat] : mine ? chosen[0] : null);
  /** The numbers that would steal from this seat: the standing bid's in a hunt, else those of the cards being picked. */
  const hunters = $derived.by(() => {
    if (standing) return standing.seat === seat ? [] : [numberOf(table.view, standing)];
    return mine || phase === "guard" ? [] : chosen.filter((card) => card !== JOKER || own?.steals[card]);
  });
  const crowded = $derived(bonfires.length > MOST_FIRES[place.side]);
</script>

<Chair {seat} {look} {place} {awaited} {ahead} facts={factsOf(table, seat)}>
  {#snippet plate()}<PlayerName {table} {seat} />{/snippet}
  {#snippet beside()}
    <b class={["flames", { ahead }]} data-spot="score-{seat}"><Spark />{score}</b>
    {#if openHand.length}
      <span>
        {#each openHand as card (card)}<b class="word" data-open-card={card}>{face(card)}</b>{/each}
      </span>
    {:else if swing}
      <b class={["word swing", { lost: swing < 0 }]} data-spot="swing-{seat}">
        {swing < 0 ? "−" : "+"}{Math.abs(swing)}
      </b>
    {:else if phase === "hunt" && passed && !awaited}
      <b class="word" data-spot="word-{seat}">{t("app-tails-pass")}</b>
    {:else if bid && bid !== standing}
      <s class="word" data-spot="beaten-{seat}-{bid.card}">{bid.value}</s>
    {/if}
  {/snippet}
  {#snippet piles()}
    {#if bonfires.length || phase === "guard"}
      <span class={{ crowded }}>
        {#each bonfires as pile (pile.guard)}
          <Pile
            {pile}
            {look}
            {crowded}
            spot="pile-{seat}-{pile.guard}"
            hunted={hunters.includes(guardedAs(pile))}
          />
        {:else}
          <Pile pile={{ guard: guardChoice ?? null, flames: score }} {look} />
        {/each}
      </span>
    {/if}
  {/snippet}
</Chair>

<style>
  span {
    display: flex;
    flex-wrap: inherit;
    justify-content: center;
    min-width: 0;
  }
  .crowded {
    flex-wrap: wrap;
  }
  .flames,
  .word {
    padding: 0 0.25em;
    border-radius: 0.3em;
    white-space: nowrap;
  }
  .flames {
    background: #2c1626;
    color: #ffd45c;
    font-size: 1.25em;
    line-height: 1.25;
  }
  .ahead {
    background: #ffd45c;
    color: #33261f;
  }
  .word {
    background: #fff6e3;
    color: #33261f;
    font-weight: 700;
    line-height: 1.25;
  }
  [data-open-card] {
    margin-right: 1px;
    letter-spacing: -0.1em;
  }
  .swing {
    background: #277542;
    color: #fff;
  }
  .lost {
    background: #c81e2c;
  }
</style>
