<!-- A place at the table, a player's or the Trickster's: medallion, name plate, cards and bonfires. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { FURS } from "./art/fur";
  import Portrait from "./Portrait.svelte";
  import type { Place } from "./places";

  interface Props {
    /** Null for the Trickster. */
    seat: number | null;
    look: number;
    place: Place;
    awaited?: boolean;
    /** Nothing lies before this chair. */
    bare: boolean;
    marks?: Snippet;
    plate: Snippet;
    cards: Snippet;
    piles: Snippet;
  }

  let { seat, look, place, awaited = false, bare, marks, plate, cards, piles }: Props = $props();
</script>

<li
  class={place.side}
  style:grid-area={place.area}
  style:--fur={FURS[look][0]}
  style:--tint="{FURS[look][1]}70"
>
  <div class={["medallion", { awaited }]} data-seat={seat} data-spot="seat-{seat}">
    <Portrait {look} />
    {@render marks?.()}
  </div>
  <div class={["plate", { alone: bare, narrow: place.side !== "end" }]}>{@render plate()}</div>
  <div class="cards">{@render cards()}</div>
  <div class={["piles", { bare }]}>{@render piles()}</div>
</li>

<style>
  li {
    --portrait: 4em;
    --cloth: linear-gradient(var(--tint), var(--tint)) #2c1626;
    position: relative;
    display: grid;
    grid-template: "face cards" 3.7em "plate plate" 1.6em "piles piles" calc(4.7em * var(--zoom)) / 4em 6em;
    place-self: center start;
  }
  .right {
    grid-template: "cards face" 3.7em "plate plate" 1.6em "piles piles" calc(4.7em * var(--zoom)) / 6em 4em;
    justify-self: end;
  }
  .end {
    --portrait: 4.8em;
    grid-template: "face cards piles" 3.4em "face plate piles" 1.6em / 4.8em minmax(11em, 13em) minmax(
        0,
        max-content
      );
    justify-self: center;
    max-width: 100%;
  }
  .medallion {
    position: relative;
    grid-area: face;
    align-self: start;
    border-radius: 50%;
    box-shadow: 0 0.2em 0.4em #1c0a1466;
  }
  .end .medallion {
    z-index: 2;
  }
  .awaited::before {
    content: "";
    position: absolute;
    inset: -0.25em;
    border: 0.25em solid #ffe27a;
    border-radius: 50%;
    box-shadow: 0 0 1.2em 0.2em #ffa32e;
    animation: glow 1s ease-in-out infinite alternate;
  }
  .plate {
    position: relative;
    display: flex;
    z-index: 1;
    grid-area: plate;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em;
    min-width: 0;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--cloth);
    box-shadow: 0 0 0 1px var(--fur);
    color: #fff6e3;
    font-size: 1.1em;
    letter-spacing: -0.02em;
    line-height: 1.3;
  }
  .left :global(.machine) {
    inset: -0.95em 0.1em auto auto;
  }
  .end .plate {
    margin-left: -1.4em;
    padding-left: 1.5em;
  }
  .end .plate:not(.alone) {
    border-radius: 0;
  }
  .cards {
    display: flex;
    grid-area: cards;
    flex-flow: column wrap;
    align-items: center;
    justify-content: center;
    gap: 0.1em 0.5em;
  }
  .end .cards {
    flex-flow: row;
  }
  /* A cloth in the owner's colour joins the bonfires to the name plate, so it is plain whose they are. */
  .piles {
    display: flex;
    grid-area: piles;
    align-items: end;
    justify-content: center;
    justify-self: center;
    min-width: 0;
    max-width: 100%;
    padding: 0 0.4em 0.3em;
    border-radius: 0 0 1.2em 1.2em;
    background: var(--cloth);
    box-shadow: 0 0 0 1px var(--fur);
  }
  .bare {
    visibility: hidden;
  }
  .end .piles {
    align-self: end;
    border-radius: 1.2em 1.2em 1.2em 0;
  }
  @keyframes glow {
    to {
      opacity: 0.55;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .awaited::before {
      animation: none;
    }
  }
</style>
