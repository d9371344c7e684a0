<!-- A portrait with all that lies by it: score, freeze cards, the steward's card, the Attacks shown so far, a white flag. -->
<script lang="ts">
  import Glyph from "./art/Glyph.svelte";
  import { DUEL, FLAG, flake, ICE_BLOCK } from "./art/things";
  import Card from "./Card.svelte";
  import { type ColdTable, leads, onTheBrink } from "./cold";
  import { openAim } from "./face-up";
  import Portrait from "./Portrait.svelte";
  import type { Duel } from "./wire";

  interface Props {
    table: ColdTable;
    seat: number;
    /** The duel whose cards and flags are still on the table. */
    duel: Duel | undefined;
    pointing: boolean;
  }

  let { table, seat, duel, pointing }: Props = $props();

  const { phase, to_move, steward, freeze_limit } = $derived(table.view);
  const { points, freezes, out, attacks_shown } = $derived(table.view.players[seat]);
  const mine = $derived(seat === table.snapshot.you);
  // While this person chooses too, it does not matter who else does.
  const awaited = $derived(to_move.includes(seat) && !table.myTurn && !(mine && table.sent));
  const shown = $derived(duel?.shown.find((shot) => shot.seat === seat)?.card ?? openAim(table, seat)?.card);
  const ahead = $derived(leads(table.view, seat));
  const flagged = $derived(duel?.surrendered.includes(seat));
  const counted = $derived(attacks_shown > 0 && !out && !mine && !duel && phase !== "over");
</script>

<span class={["face", { awaited }]} data-spot="seat-{seat}">
  <Portrait
    look={table.snapshot.players[seat].look}
    frozen={out ? 0 : freezes / freeze_limit}
    wand={!pointing && !flagged}
  />
</span>
{#if out}
  <span class="ice" data-spot="ice-{seat}"><Glyph shapes={ICE_BLOCK} reach={34} /></span>
{:else}
  {#each { length: freezes }, slot}
    <span class="pip" style:--slot={slot}><Glyph shapes={flake("#fff", 2.4)} reach={13} /></span>
  {/each}
  {#if onTheBrink(table.view, seat)}<span class="pip last" style:--slot={freezes}>!</span>{/if}
{/if}
<span class="score"><b class={{ ahead }} data-spot="score-{seat}">{points}</b></span>
{#if seat === steward}<span class="steward"><Card face="steward" spot="steward" /></span>{/if}
{#if shown}
  <span class={["laid turned", { replayed: table.replayed }]} data-open-card={shown}>
    <Card face={shown} />
  </span>
{:else if flagged}
  <span class="flag"><Glyph shapes={FLAG} reach={13} /></span>
{:else if counted}
  <span class="count" data-attacks><Glyph shapes={DUEL} />{attacks_shown}/3</span>
{/if}
{#if awaited}<span class="thinking"><i></i><i></i><i></i></span>{/if}

<style>
  /* Each thing is placed by its centre. `--in` is 1 or -1: the way to the middle, and `--out` up or down from it. */
  span:not(.face) {
    position: absolute;
    top: calc(50% + var(--y, 0) * 100%);
    left: calc(50% + var(--x, 0) * var(--in) * 100%);
    transform: translate(-50%, -50%);
  }
  .face {
    display: block;
    border-radius: 50%;
    box-shadow:
      0 0 0 2.5px #fff6e3,
      0 3px 6px 2px #04182866;
  }
  .awaited {
    box-shadow:
      0 0 0 3px #ffc93f,
      0 0 14px 5px #ffc93f99;
  }
  .ice {
    width: 112%;
    height: 112%;
  }
  span.pip {
    z-index: 4;
    display: grid;
    place-items: center;
    width: 1.15em;
    height: 1.15em;
    border-radius: 50%;
    background: #1f74c9;
    box-shadow: 0 0 0 1px #fff;
    color: #fff;
    font-weight: 800;
    line-height: 1;
    --y: calc(0.02 - var(--slot) * 0.21);
    --x: calc(var(--slot) * var(--slot) * 0.045 - 0.6);
  }
  span.last {
    background: #c81e3a;
  }
  .score {
    z-index: 3;
    --x: -0.46;
    --y: 0.34;
  }
  b {
    display: block;
    min-width: 1.6em;
    padding: 0 0.25em;
    border-radius: 1em;
    background: #fff6e3;
    box-shadow: 0 2px 0 #b3a27e;
    color: #33261f;
    font: 800 1.15em / 1.3 var(--display, ui-rounded, system-ui);
  }
  /* A medal on its ribbon: here a crown is the steward's sign. */
  .ahead {
    background: #ffd45e;
    box-shadow:
      0 0 0 2px #c81e3a,
      0 0 10px 4px #ffc93f;
    font-size: 1.35em;
  }
  .ahead::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: -0.6em calc(50% - 0.6em) 50%;
    background: linear-gradient(90deg, #c81e3a 35%, #fff 0 65%, #c81e3a 0);
    clip-path: polygon(0 0, 100% 0, 65% 100%, 35% 100%);
  }
  .steward {
    --x: 0.48;
    --y: calc(var(--out) * -0.28);
    width: 34%;
  }
  span.laid {
    --x: 0.54;
    --y: calc(var(--out) * 0.24);
    width: 44%;
    transform: translate(-50%, -50%) rotate(calc(var(--in) * 9deg));
  }
  .count {
    --x: 0.7;
    --y: calc(var(--out) * 0.28);
    z-index: 3;
    display: grid;
    grid-template-columns: 1em auto;
    align-items: center;
    gap: 2px;
    padding: 1px 3px 1px 1px;
    border-radius: 0.3em;
    background: #08293b;
    color: #fff6e3;
  }
  /* In a replay it must be read while a wand lies across it. */
  span.replayed {
    width: 50%;
  }
  .flag {
    --x: 0.58;
    --y: 0.2;
    z-index: 1;
    width: 60%;
    height: 60%;
  }
  .flag > :global(svg) {
    transform: scaleX(var(--in));
  }
  .thinking {
    --x: 0.08;
    --y: 0.48;
    display: flex;
    gap: 2px;
    padding: 3px 4px;
    border-radius: 6px;
    background: #08293b;
    box-shadow: 0 0 0 1px #ffc93f;
  }
  i {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: #ffd45e;
  }
  @media (prefers-reduced-motion: no-preference) {
    .flag {
      animation: raise 0.35s ease-out;
    }
    .turned {
      animation: turn 0.45s ease-out;
    }
    .pip {
      animation: raise 0.3s 1s backwards;
    }
    i {
      animation: think 0.7s infinite alternate;
    }
    i + i {
      animation-delay: 0.2s;
    }
    i + i + i {
      animation-delay: 0.4s;
    }
  }
  @keyframes raise {
    from {
      opacity: 0;
      transform: translate(-50%, 10%) rotate(30deg) scale(0.5);
    }
  }
  @keyframes turn {
    from {
      transform: translate(-50%, -50%) scale(0, 1.4);
    }
    50% {
      transform: translate(-50%, -50%) scale(1.5);
    }
  }
  @keyframes think {
    to {
      opacity: 0.25;
    }
  }
</style>
