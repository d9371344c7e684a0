<!-- A place at the table, a player's or the Trickster's: medallion, name plate and bonfires. A tap tells the rest. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Crown from "../../table/Crown.svelte";
  import SeatFacts from "../../table/SeatFacts.svelte";
  import { FURS } from "./art/fur";
  import Portrait from "./Portrait.svelte";
  import type { Place } from "./places";

  interface Props {
    /** Null for the Trickster. */
    seat: number | null;
    look: number;
    place: Place;
    facts: string[];
    awaited?: boolean;
    ahead?: boolean;
    plate: Snippet;
    beside?: Snippet;
    piles: Snippet;
  }

  let { seat, look, place, facts, awaited = false, ahead = false, plate, beside, piles }: Props = $props();

  let open = $state(false);
</script>

<button
  class={place.side}
  style:grid-area={place.area}
  style:--fur={FURS[look][0]}
  style:--tint="{FURS[look][1]}70"
  data-seat={seat}
  onclick={() => (open = true)}
>
  <span class="unseen">{facts.join(". ")}</span>
  <span aria-hidden="true" class={["medallion", { awaited }]} data-spot="seat-{seat}">
    <Portrait {look} />
    {#if ahead}<Crown />{/if}
  </span>
  <span aria-hidden="true" class="beside">{@render beside?.()}</span>
  <span aria-hidden="true" class="plate">{@render plate()}</span>
  <span aria-hidden="true" class="piles">{@render piles()}</span>
</button>
{#if open}<SeatFacts {facts} onclose={() => (open = false)} />{/if}

<style>
  button {
    --portrait: 3.2em;
    --cloth: linear-gradient(var(--tint), var(--tint)) #2c1626;
    position: relative;
    display: grid;
    grid-template: "face beside" 3em "plate plate" 1.4em "piles piles" 3.7em / 3.2em 5.2em;
    place-self: center start;
    border-radius: 1em;
    color: #fff6e3;
  }
  .right {
    grid-template: "beside face" 3em "plate plate" 1.4em "piles piles" 3.7em / 5.2em 3.2em;
    justify-self: end;
  }
  .end,
  .list {
    grid-template: "face beside piles" 2.3em "face plate piles" 1.4em / 3.7em 10em minmax(0, max-content);
    --portrait: 3.7em;
    justify-self: center;
    max-width: 100%;
  }
  .list {
    --portrait: 2em;
    grid-template: "face plate plate" auto "beside beside piles" auto / auto auto minmax(0, 1fr);
    gap: 0.2em 0.4em;
    width: 100%;
    padding: 0.4em;
    background: var(--cloth);
    text-align: start;
  }
  [aria-hidden] {
    position: relative;
    display: flex;
    min-width: 0;
  }
  .medallion {
    grid-area: face;
    align-self: start;
    border-radius: 50%;
  }
  .awaited::before {
    content: "";
    position: absolute;
    inset: -0.25em;
    border: 0.25em dotted #ffe27a;
    border-radius: 50%;
    box-shadow: 0 0 1em 0.1em #ffa32e;
  }
  .beside {
    grid-area: beside;
    flex-wrap: wrap;
    place-content: center start;
    align-items: center;
    gap: 0 0.3em;
    padding-left: 0.2em;
  }
  .right .beside {
    flex-direction: row-reverse;
    padding: 0 0.2em 0 0;
  }
  .plate {
    grid-area: plate;
    align-items: center;
    justify-content: center;
    padding: 0 0.3em;
    border-radius: 0.4em;
    letter-spacing: -0.03em;
  }
  .piles {
    grid-area: piles;
    align-items: end;
    justify-content: center;
    justify-self: center;
    max-width: 100%;
    padding: 0 0.3em 0.3em;
    border-radius: 0 0 1em 1em;
  }
  .piles:empty {
    display: none;
  }
  /* A cloth in the owner's colour joins the bonfires to the name plate, so it is plain whose they are. */
  button:not(.list) :is(.plate, .piles) {
    background: var(--cloth);
    box-shadow: 0 0 0 1px var(--fur);
  }
  .end .piles {
    border-radius: 1em 1em 1em 0;
  }
  .list .beside {
    max-width: 5em;
  }
  .list .plate {
    justify-content: start;
  }
  .list :global(bdi) {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .list .piles {
    flex-wrap: wrap;
    justify-self: end;
    padding: 0;
  }
</style>
