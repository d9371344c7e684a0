<!-- A bonfire. Its flames are a fire that grows with them, and its only number is the guard's, on a shield. -->
<script lang="ts">
  import Blaze from "./art/Blaze.svelte";
  import Shield from "./art/Shield.svelte";
  import { face, JOKER } from "./tails";

  const GREATEST = 16;

  interface Props {
    /** No guard while it is still being chosen. */
    pile: { guard: number | null; flames: number; stands_for?: number | null };
    look: number;
    spot?: string;
    /** The standing bid, or one of the viewer's chosen cards, would steal it. */
    hunted?: boolean;
    /** One of so many that only their shields fit. */
    crowded?: boolean;
  }

  let { pile, look, spot, hunted = false, crowded = false }: Props = $props();

  const heat = $derived(Math.min(1, (Math.sqrt(pile.flames) - 1) / (Math.sqrt(GREATEST) - 1)));
</script>

<span class={{ hunted, crowded }} data-spot={spot} style:--heat={heat}>
  <svg
    class="fire"
    viewBox="0 0 48 48"
    preserveAspectRatio="none"
    style:animation-delay="{(pile.guard ?? look) * -0.37}s"
  >
    <Blaze flames={pile.flames} />
  </svg>
  <svg class="shield" viewBox="0 0 20 22" preserveAspectRatio="none">
    <Shield {look} joker={pile.guard === JOKER} />
  </svg>
  <b>{pile.guard === null ? "?" : face(pile.stands_for ?? pile.guard)}</b>
</span>

<style>
  span {
    position: relative;
    display: block;
    width: calc(2.1em + 2.4em * var(--heat));
    min-width: 1.5em;
    height: 3.4em;
    color: #33261f;
    font: 800 var(--unit) / 1 var(--display);
    text-align: center;
  }
  span > * {
    position: absolute;
    bottom: 0;
    left: calc(50% - var(--width) / 2);
    width: var(--width);
  }
  .fire {
    --width: min(1.2em + 3.6em * var(--heat), 100%);
    bottom: max(0em, 1.7em - 2.4em * var(--heat));
    height: min(1.2em + 4.6em * var(--heat), 3.5em);
    transform-origin: 50% 85%;
    animation: flicker 1.3s ease-in-out infinite alternate;
  }
  /* In a long row the shields grow narrow, so that none hides its neighbour. */
  .shield,
  b {
    --width: min(1.9em, 100%);
    height: 2em;
    overflow: visible;
  }
  b {
    letter-spacing: -0.1em;
    line-height: 2;
    text-indent: -0.1em;
  }
  .crowded {
    width: 1.5em;
    height: 1.7em;
  }
  .crowded .fire {
    display: none;
  }
  .hunted .shield {
    border-radius: 30% 30% 50% 50%;
    outline: 2px dashed #ffe27a;
    outline-offset: 1px;
  }
  @keyframes flicker {
    to {
      transform: scale(0.96, 1.06) skewX(2deg);
    }
  }
</style>
