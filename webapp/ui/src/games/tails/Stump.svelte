<!-- The table, a great tree stump, with everybody round it. All on it is sized in em, to fit the room. -->
<script lang="ts">
  import Undergrowth from "./art/Undergrowth.svelte";
  import Hunt from "./Hunt.svelte";
  import { PLACES } from "./places";
  import Seat from "./Seat.svelte";
  import type { TailsTable } from "./tails";
  import Trickster from "./Trickster.svelte";

  const WIDTH_EM = 30.4;
  /** From here on, the deck and the bid fit side by side between the players. */
  const WIDE_EM = 43;
  const HEIGHT_EM = 31;
  const LEAST_PX = 9;
  const MOST_ZOOM = 1.3;

  let { table }: { table: TailsTable } = $props();

  let [width, height] = $state([0, 0]);
  let root: HTMLElement;

  const chairs = $derived.by(() => {
    const seats: (number | null)[] = [...table.seats];
    if (table.view.options.trickster) seats.splice(1, 0, null);
    return seats;
  });
  const unit = $derived(Math.max(LEAST_PX, Math.min(width / WIDTH_EM, height / HEIGHT_EM)));
  const roomy = $derived(width / unit >= WIDE_EM);
  /** Height to spare goes to the bonfires and the cards in the middle. */
  const zoom = $derived(Math.max(1, Math.min(MOST_ZOOM, height / unit / HEIGHT_EM)));

  // Copies in flight are children of <main>, and must keep their size.
  $effect(() => {
    const main = root.closest("main");
    main?.style.setProperty("--unit", `${unit}px`);
    main?.style.setProperty("--zoom", String(zoom));
    return () => ["--unit", "--zoom"].forEach((name) => main?.style.removeProperty(name));
  });
</script>

<div
  class="room"
  data-table
  data-phase={table.view.phase}
  bind:this={root}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="table" style:font-size="{unit}px" style:--zoom={zoom}>
    <div class="wood"></div>
    <svg viewBox="0 0 60 50" aria-hidden="true"><Undergrowth /></svg>
    <!-- On a narrow table this corner is needed for the viewer's bonfires. -->
    {#if roomy}<svg viewBox="0 0 60 50" aria-hidden="true"><Undergrowth /></svg>{/if}
    <ul>
      {#each chairs as seat, index (seat)}
        {const place = $derived(PLACES[chairs.length][index])}
        {#if seat === null}<Trickster reserve={table.view.reserve} {place} />{:else}<Seat
            {table}
            {seat}
            {place}
          />{/if}
      {/each}
    </ul>
    <Hunt {table} wide={chairs.length === 2 || roomy} />
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 279px;
  }
  .table {
    position: absolute;
    inset: 0;
    max-width: 47em;
    max-height: 46em;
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
  ul {
    position: absolute;
    inset: 0.5em 0 0;
    display: grid;
    grid-template: 5em 1fr 1fr 5em / 10em minmax(0, 1fr) 10em;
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
