<!-- One player: their bonfires, den, hand, resting cards, latest word and flames. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import { last } from "../../kit/last";
  import Crown from "../../table/Crown.svelte";
  import { isAhead } from "../../table/lead";
  import PlayerName from "../../table/PlayerName.svelte";
  import { t } from "../../words/words.svelte";
  import Den from "./art/Den.svelte";
  import { FURS } from "./art/fur";
  import Chair from "./Chair.svelte";
  import Pile from "./Pile.svelte";
  import type { Place } from "./places";
  import Spark from "./Spark.svelte";
  import {
    cardName,
    chosenCards,
    face,
    guardedAs,
    JOKER,
    lastSwing,
    numberOf,
    OPOSSUMS,
    passers,
    STARTING_FLAMES,
    type TailsTable,
  } from "./tails";

  let { table, seat, place }: { table: TailsTable; seat: number; place: Place } = $props();

  const { phase, to_move, bids, leader, own } = $derived(table.view);
  const { look } = $derived(table.snapshot.players[seat]);
  const { flames, piles: bonfires, resting, hand_size } = $derived(table.view.players[seat]);
  const mine = $derived(seat === table.snapshot.you);
  const sent = $derived(mine ? table.sent : null);
  const awaited = $derived(to_move.includes(seat) && !sent);
  const passed = $derived(sent ? sent.type === "pass" : passers(table).includes(seat));
  const bid = $derived(last(bids.filter((made) => made.seat === seat)));
  const crowded = $derived(bonfires.length > 3 || place.side === "end");
  // The first bonfire is drawn, and so counted, before it has a guard.
  const score = $derived(phase === "guard" ? STARTING_FLAMES : flames);
  const chosen = $derived(chosenCards(table));
  const reveal = $derived(table.replayed?.reveal);
  const openHand = $derived(OPOSSUMS.filter((card) => reveal?.hands[seat].includes(card)));
  const guardChoice = $derived(reveal ? reveal.guard_choices[seat] : mine ? chosen[0] : null);
  const hunters = $derived(
    chosen
      .filter(
        (card) => !mine && phase !== "guard" && !own?.faults[card] && (card !== JOKER || own?.steals[card]),
      )
      .map((card) => numberOf(table.view, { card, value: table.view.needed })),
  );
  const standing = $derived(last(bids));
  const threat = $derived(standing && standing.seat !== seat && numberOf(table.view, standing));
  const ahead = $derived(
    isAhead(
      flames,
      table.view.players.map((player) => player.flames),
    ) && phase !== "guard",
  );
  const swing = $derived(lastSwing(table, seat));
</script>

<Chair {seat} {look} {place} {awaited} bare={!bonfires.length && phase !== "guard"}>
  {#snippet marks()}
    {#if seat === leader && phase !== "guard"}
      <svg
        class="leader"
        viewBox="0 0 16 20"
        role="img"
        aria-label={t("app-tails-leader")}
        data-spot="leader"
      >
        <path fill="#33261f" d="M1 0h2v20H1z" />
        <path fill="#ffd45c" d="M3 0h13l-3 6 3 6H3z" />
        <path fill="#33261f" d="M5.5 2.5L11 6 5.5 9.5z" />
      </svg>
    {/if}
    {#if ahead}<Crown label={t("app-ahead")} />{/if}
    {#if swing}
      <b class={["swing", { lost: swing < 0 }]} data-spot="swing-{seat}">
        {swing < 0 ? "−" : "+"}{Math.abs(swing)}
      </b>
    {/if}
    <span class={["word", { low: phase === "hunt" && passed && !awaited }]} data-spot="word-{seat}">
      {#if awaited}
        <b class="awaited"><Icon name="clock" label={t("app-choosing")} /></b>
      {:else if phase === "guard" || phase === "pick"}
        <b class="ready"><Icon name="check" label={t("app-ready")} /></b>
      {:else if passed}
        <b>{t("app-tails-pass")}</b>
      {:else if bid}
        <b class={bid === standing ? "standing" : "beaten"}>
          <span class="unseen">{t("app-tails-last-bid")}</span>{bid.value}
        </b>
      {/if}
    </span>
  {/snippet}
  {#snippet plate()}
    <PlayerName {table} {seat} />
    <span
      class={["flames", { ahead }]}
      role="img"
      aria-label={t("app-tails-score", { count: score })}
      data-spot="score-{seat}"
    >
      <Spark />{score}
    </span>
  {/snippet}
  {#snippet cards()}
    {#if openHand.length}
      <span
        class="hand"
        role="img"
        aria-label={t("app-tails-open-hand", { cards: openHand.map(cardName).join(", ") })}
      >
        {#each openHand as card, index (card)}
          <b
            data-open-card={card}
            data-spot="back-{seat}-{index}"
            style:transform="rotate({(index - (openHand.length - 1) / 2) * 5}deg)"
          >
            {face(card)}
          </b>
        {/each}
      </span>
    {:else}
      <span class="hand" role="img" aria-label={t("app-tails-hand", { count: hand_size })}>
        <svg viewBox="0 0 32 24" data-spot="den-{seat}"><Den /></svg>
        {#each { length: hand_size }, index (index)}
          <i
            data-spot="back-{seat}-{index}"
            style:background-color={FURS[look][1]}
            style:transform="rotate({(index - (hand_size - 1) / 2) * 12}deg)"
          ></i>
        {/each}
      </span>
    {/if}
    {#if resting.length}
      <span
        class="resting"
        role="img"
        aria-label={t("app-tails-resting", { cards: resting.map(cardName).join(", ") })}
      >
        {#each resting as card (card)}<b data-spot="rest-{seat}-{card}">{face(card)}</b>{/each}
        <svg viewBox="0 0 12 14"><path d="M1 7h5l-5 6h5M7 1h4L7 5h4" /></svg>
      </span>
    {/if}
  {/snippet}
  {#snippet piles()}
    {#each bonfires as pile (pile.guard)}
      <Pile
        {pile}
        {look}
        spot="pile-{seat}-{pile.guard}"
        hunted={hunters.includes(guardedAs(pile))}
        threatened={threat === guardedAs(pile)}
        {crowded}
      />
    {:else}
      {#if phase === "guard"}<Pile
          pile={{ guard: guardChoice ?? null, flames: score }}
          {look}
          {crowded}
        />{/if}
    {/each}
  {/snippet}
</Chair>

<style>
  .leader {
    position: absolute;
    top: -0.5em;
    left: -0.2em;
    width: 1.5em;
    transform: rotate(-12deg);
  }
  .word {
    position: absolute;
    z-index: 1;
    top: -0.45em;
    right: -0.5em;
  }
  /* A whole word would hide the crown. */
  .low {
    top: 1.9em;
  }
  .word b {
    display: grid;
    place-items: center;
    min-width: 1.55em;
    height: 1.55em;
    padding: 0 0.25em;
    border-radius: 1em 1em 1em 0.2em;
    background: #fff6e3;
    box-shadow: 0 1px 3px #1c0a1488;
    color: #33261f;
    font-size: 1.1em;
    line-height: 1;
    --icon: 1.05em;
  }
  .word .awaited,
  .word .standing {
    background: #ffd45c;
  }
  .word .ready {
    background: #277542;
    color: #fff;
  }
  .word .beaten {
    background: #d9cfe0;
    text-decoration: line-through 1px;
  }
  .flames {
    display: flex;
    flex: none;
    align-items: center;
    gap: 1px;
    color: #ffd45c;
    font-size: 1.15em;
    font-weight: 800;
  }
  .ahead {
    margin-right: -0.4em;
    padding: 0 0.3em 0 0.15em;
    border-radius: 1em;
    background: #ffd45c;
    color: #33261f;
    line-height: 1.2;
  }
  .swing {
    position: absolute;
    z-index: 1;
    bottom: 0.3em;
    left: -0.1em;
    padding: 0 0.25em;
    border-radius: 0.5em;
    background: #277542;
    box-shadow: 0 0 0 1px #fff6e3;
    color: #fff;
    font: 800 1.3em / 1.05 var(--display);
  }
  .lost {
    background: #c81e2c;
  }
  .hand,
  .resting {
    display: flex;
    align-items: end;
  }
  .hand svg {
    width: 2.3em;
    margin-right: 0.45em;
  }
  i {
    width: 1.25em;
    height: 1.75em;
    margin-left: -0.45em;
    border: 1px solid #fff6e3;
    border-radius: 0.2em;
    background-image: radial-gradient(#fff6e388 25%, #0000 30%);
    background-position: center;
    background-size: 0.5em 0.5em;
  }
  .hand b {
    min-width: 1.35em;
    border: 1px solid var(--fur);
    border-radius: 0.2em;
    background: #fff6e3;
    box-shadow: 0 1px 2px #1c0a1488;
    color: #33261f;
    font: 800 1.25em / 1.45 var(--display);
    letter-spacing: -0.08em;
    text-align: center;
  }
  .resting b {
    min-width: 1.25em;
    margin-right: 1px;
    border-radius: 0.2em;
    background: #cfc6e6;
    color: #33261f;
    font-size: 1.05em;
    line-height: 1.45;
    text-align: center;
  }
  .resting svg {
    width: 1.2em;
    padding: 0.15em;
    border-radius: 0.4em;
    background: #2c1626;
    fill: none;
    stroke: #cfc6e6;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
</style>
