<!-- A bonfire, taller the more flames it has, behind a shield with its guard's number. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import Bonfire from "./art/Bonfire.svelte";
  import Shield from "./art/Shield.svelte";
  import { cardName, face } from "./tails";

  interface Props {
    /** No guard while it is still being chosen. */
    pile: { guard: number | null; flames: number };
    look: number;
    spot?: string;
    /** One of the viewer's chosen cards would steal it. */
    hunted?: boolean;
    /** Short of room, so it keeps to its least size. */
    crowded?: boolean;
  }

  let { pile, look, spot, hunted = false, crowded = false }: Props = $props();

  const growth = $derived(Math.min(1.1, 0.72 + Math.sqrt(pile.flames) * 0.12));
  const guard = $derived(pile.guard === null ? "?" : cardName(pile.guard));
</script>

<span
  class={["pile", { hunted, crowded }]}
  role="img"
  aria-label={t("app-tails-pile", { guard, count: pile.flames })}
  data-spot={spot}
  style:--growth={growth}
>
  <svg class="fire" viewBox="0 0 24 28" style:animation-delay="{(pile.guard ?? look) * -0.37}s">
    <Bonfire />
  </svg>
  <i>{pile.flames}</i>
  <svg class="shield" viewBox="0 0 20 22" preserveAspectRatio="none"><Shield {look} /></svg>
  <b>{pile.guard === null ? guard : face(pile.guard)}</b>
</span>

<style>
  .pile {
    position: relative;
    display: block;
    width: 2.9em;
    min-width: 0;
    height: 4.4em;
    color: #33261f;
    font: 800 calc(var(--unit) * var(--zoom, 1)) / 1 var(--display);
    text-align: center;
  }
  .crowded {
    --zoom: 1;
  }
  .pile > * {
    position: absolute;
    left: 50%;
  }
  /* The glow keeps to the pile's own width: at the screen's edge a wider one makes the board scroll. */
  .pile::before {
    content: "";
    position: absolute;
    inset: -0.4em 0 0.8em;
    background: radial-gradient(closest-side, #ffa32e66, #ffa32e00);
  }
  .fire {
    bottom: 1.55em;
    width: calc(2.5em * var(--growth));
    margin-left: calc(-1.25em * var(--growth));
    transform-origin: 50% 85%;
    animation: flicker 1.3s ease-in-out infinite alternate;
  }
  i {
    bottom: 2em;
    width: 2em;
    margin-left: -1em;
    font-size: 1.1em;
    font-style: normal;
  }
  /* In a long row the shields grow narrow, so that none hides its neighbour. */
  .shield {
    --width: min(2.1em, 100%);
    bottom: -0.1em;
    width: var(--width);
    height: 2.3em;
    margin-left: calc(var(--width) / -2);
    transition: transform 0.2s;
  }
  b {
    bottom: 0.05em;
    width: 1.6em;
    margin-left: -0.8em;
    font-size: 1.2em;
    letter-spacing: -0.18em;
    line-height: 1.7;
    text-indent: -0.2em;
  }
  .hunted .shield {
    border-radius: 30% 30% 50% 50%;
    outline: 2px dashed #ffe27a;
    outline-offset: 1px;
    transform: rotate(-8deg);
  }
  @keyframes flicker {
    to {
      transform: scale(0.96, 1.06) skewX(2deg);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .fire {
      animation: none;
    }
    .shield {
      transition: none;
    }
  }
</style>
