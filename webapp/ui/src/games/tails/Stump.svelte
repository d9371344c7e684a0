<!-- The table, a great tree stump, with everybody round it. All on it is sized in em, to fit the room. -->
<script lang="ts">
  import type { Size } from "../../table/Room.svelte";
  import Undergrowth from "./art/Undergrowth.svelte";
  import Hunt from "./Hunt.svelte";
  import { IN_LIST, PLACES } from "./places";
  import Seat from "./Seat.svelte";
  import type { TailsTable } from "./tails";
  import Trickster from "./Trickster.svelte";

  const LEAST_EM = 25.3;
  /** From here on, the deck and the bid fit side by side between the players. */
  const WIDE_EM = 34;
  const MOST_ZOOM = 1.4;

  let { table, size }: { table: TailsTable; size: Size } = $props();

  const { width, height, rem, isList } = $derived(size);
  let root: HTMLElement;

  const chairs = $derived.by(() => {
    const seats: (number | null)[] = [...table.seats];
    if (table.view.options.trickster) seats.splice(1, 0, null);
    return seats;
  });
  const unit = $derived(Math.max(0.75 * rem, isList ? 0 : Math.min(width, height, 36 * rem) / LEAST_EM));
  const roomy = $derived(width / unit >= WIDE_EM);
  /** Height to spare goes to the cards in the middle. */
  const zoom = $derived(isList ? 1 : Math.max(1, Math.min(MOST_ZOOM, height / unit / LEAST_EM)));

  // Copies in flight are children of <main>, and must keep their size.
  $effect(() => {
    const main = root.closest("main");
    main?.style.setProperty("--unit", `${unit}px`);
    return () => main?.style.removeProperty("--unit");
  });
</script>

<div class={{ table: !isList }} bind:this={root} style:font-size="{unit}px" style:--zoom={zoom}>
  {#if !isList}
    <div class="wood"></div>
    <!-- On a narrow table these corners are needed for the viewer's bonfires. -->
    {#if roomy}
      {#each [0, 1] as corner (corner)}<svg viewBox="0 0 60 50" aria-hidden="true">
          <Undergrowth />
        </svg>{/each}
    {/if}
  {/if}
  <div class="chairs">
    {#each chairs as seat, index (seat)}
      {const place = $derived(isList ? IN_LIST : PLACES[chairs.length][index])}
      {#if seat === null}<Trickster reserve={table.view.reserve} {place} />{:else}<Seat
          {table}
          {seat}
          {place}
        />{/if}
    {/each}
  </div>
  <Hunt {table} shape={isList ? "list" : roomy || chairs.length === 2 ? "wide" : "tall"} />
</div>

<style>
  .table {
    position: absolute;
    inset: 0;
    max-width: 40em;
    max-height: 36em;
    margin: auto;
  }
  .wood {
    position: absolute;
    inset: 1.4em 0 2.2em;
    border: 0.7em solid var(--bark);
    border-radius: 42% / 38%;
    background:
      radial-gradient(closest-side, #ffb55c55, #ffb55c00 70%, #2a0f1430),
      repeating-radial-gradient(
        ellipse at 49% 48%,
        #0000 0 1.7em,
        #2a0f1414 1.75em 2em,
        #0000 2.05em 3em,
        #2a0f140c 3.05em 3.2em,
        #0000 3.25em 3.5em
      ),
      var(--wood);
    box-shadow:
      inset 0 0 0 0.35em #ffd9a033,
      0 0.9em 0 var(--bark-shade),
      0 1.4em 2em #1c0a1455;
  }
  .chairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr));
    gap: 4px;
  }
  .table .chairs {
    position: absolute;
    inset: 0.3em 0 0.1em;
    grid-template: 3.9em 1fr 1fr 3.9em / 8.4em minmax(0, 1fr) 8.4em;
    gap: 0;
  }
  svg {
    position: absolute;
    bottom: 1.2em;
    left: 0.6em;
    width: 4.4em;
  }
  svg + svg {
    inset: auto 0.8em 1.6em auto;
    width: 3.6em;
    transform: scaleX(-1);
  }
</style>
