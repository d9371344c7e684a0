<!-- Wands as arrows. In a duel each also carries what its card turned out to be. -->
<script lang="ts">
  import { TINTS, WAND } from "./art/characters";
  import { GOLD } from "./art/paper";
  import Paper from "./art/Paper.svelte";
  import { BOLT, PUFF } from "./art/things";
  import type { ColdTable } from "./cold";
  import { arrowBetween, degrees, type Layout, type Point } from "./layout";
  import type { Duel } from "./wire";

  interface Props {
    table: ColdTable;
    layout: Layout;
    targets: (number | null)[];
    duel?: Duel;
  }

  let { table, layout, targets, duel }: Props = $props();

  const { you, players } = $derived(table.snapshot);
  const scale = $derived(layout.size / 54);
  // Those at this person are drawn last, on top.
  const arrows = $derived(
    targets
      .flatMap((target, seat) =>
        target === null
          ? []
          : [{ seat, target, atYou: target === you, ...arrowBetween(layout, seat, target) }],
      )
      .sort((one, other) => Number(one.atYou) - Number(other.atYou)),
  );
  const px = ({ x, y }: Point) => `${x}px, ${y}px`;
</script>

<svg aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  {#each arrows as { seat, target, atYou, hand, start, bend, end } (seat)}
    {const card = $derived(duel?.shown.find((shot) => shot.seat === seat)?.card)}
    {const colour = $derived(atYou ? "#ff4560" : seat === you ? GOLD : TINTS[players[seat].look])}
    {const casing = $derived(atYou ? "#fff" : "#08293b")}
    {const width = $derived((atYou ? 6 : 3.5) * scale)}
    {const d = $derived(`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`)}
    <g
      data-spot="wand-{seat}"
      class={{ spent: duel && card !== "attack" }}
      style:transform-origin="{hand.x}px {hand.y}px"
    >
      <Paper
        shapes={[
          [casing, d, width + 3],
          [colour, d, width],
        ]}
      />
      <path
        d="M9 0L-6-7l3 7-3 7z"
        fill={colour}
        stroke={casing}
        stroke-width="3"
        paint-order="stroke"
        transform="translate({end.x} {end.y}) rotate({degrees(bend, end)}) scale({scale *
          (atYou ? 1.25 : 1)})"
      />
      <Paper shapes={WAND} at={[hand.x, hand.y, scale * 1.05, degrees(hand, bend)]} />
    </g>
    {#if card}
      <g
        class={["shot", card]}
        style:--from={px(start)}
        style:--by={px(bend)}
        style:--to={px(layout.places[target])}
      >
        <Paper shapes={card === "attack" ? BOLT : PUFF} at={[0, 0, scale]} />
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  .spent {
    opacity: 0.35;
  }
  .shot {
    transform: translate(var(--by));
  }
  @media (prefers-reduced-motion: no-preference) {
    .spent {
      transition: opacity 0.5s 0.4s;
    }
    .attack {
      animation: land 1s 0.45s linear both;
    }
    .blank {
      animation: fizzle 1.6s 0.45s ease-out both;
    }
  }
  @keyframes land {
    0% {
      transform: translate(var(--from)) scale(0);
    }
    28% {
      transform: translate(var(--by)) rotate(90deg);
    }
    55% {
      opacity: 1;
      transform: translate(var(--to)) rotate(180deg) scale(1.2);
    }
    100% {
      opacity: 0;
      transform: translate(var(--to)) rotate(200deg) scale(3.2);
    }
  }
  @keyframes fizzle {
    0% {
      transform: translate(var(--from)) scale(0);
    }
    35% {
      opacity: 1;
      transform: translate(var(--by));
    }
    100% {
      opacity: 0;
      transform: translate(var(--by)) translateY(-16px) scale(1.4);
    }
  }
</style>
