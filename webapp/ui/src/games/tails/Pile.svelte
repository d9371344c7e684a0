<!-- A bonfire, bigger and hotter the more flames it has, behind a shield with its guard's number. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import Blaze from "./art/Blaze.svelte";
  import Shield from "./art/Shield.svelte";
  import { cardName, face, JOKER } from "./tails";

  const GREATEST = 20;

  interface Props {
    /** No guard while it is still being chosen. */
    pile: { guard: number | null; flames: number; stands_for?: number | null };
    look: number;
    spot?: string;
    /** One of the viewer's chosen cards would steal it. */
    hunted?: boolean;
    /** The standing bid would steal it. */
    threatened?: boolean;
    /** Short of room, so it keeps to its least size. */
    crowded?: boolean;
  }

  let { pile, look, spot, hunted = false, threatened = false, crowded = false }: Props = $props();

  const heat = $derived(Math.min(1, (Math.sqrt(pile.flames) - 1) / (Math.sqrt(GREATEST) - 1)));
  const guard = $derived.by(() => {
    if (pile.stands_for) return t("app-tails-joker-as", { value: pile.stands_for });
    return pile.guard === null ? "?" : cardName(pile.guard);
  });
</script>

<span
  class={["pile", { hunted, threatened, crowded }]}
  role="img"
  aria-label={t("app-tails-pile", { guard, count: pile.flames })}
  data-spot={spot}
  style:--heat={heat}
>
  <svg
    class="fire"
    viewBox="0 0 48 48"
    preserveAspectRatio="none"
    style:animation-delay="{(pile.guard ?? look) * -0.37}s"
  >
    <Blaze flames={pile.flames} />
  </svg>
  <i>{pile.flames}</i>
  <svg class="shield" viewBox="0 0 20 22" preserveAspectRatio="none">
    <Shield {look} joker={pile.guard === JOKER} />
  </svg>
  <b>{pile.guard === null ? guard : face(pile.stands_for ?? pile.guard)}</b>
</span>

<style>
  .pile {
    position: relative;
    display: block;
    width: calc(2.4em + 3em * var(--heat));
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
    inset: -0.8em 0 0;
    background: radial-gradient(closest-side, #ffa32e, #ffa32e00);
    opacity: calc(0.15 + var(--heat));
  }
  .fire {
    --width: min(1.6em + 4.6em * var(--heat), 100%);
    bottom: max(0em, 1.95em - 3.2em * var(--heat));
    width: var(--width);
    height: min(1.7em + 5.4em * var(--heat), 4.3em + 1em * var(--heat));
    margin-left: calc(var(--width) / -2);
    transform-origin: 50% 85%;
    animation: flicker 1.3s ease-in-out infinite alternate;
  }
  i {
    bottom: 50%;
    width: 2em;
    margin-left: -1em;
    font-size: calc(1em + 0.55em * var(--heat));
    letter-spacing: -0.08em;
    font-style: normal;
  }
  /* In a long row the shields grow narrow, so that none hides its neighbour. */
  .shield {
    --width: min(2.1em, 100%);
    bottom: -0.1em;
    width: var(--width);
    height: 2.3em;
    margin-left: calc(var(--width) / -2);
    overflow: visible;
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
  .threatened .shield {
    filter: drop-shadow(0 0 1px #ff2f45) drop-shadow(0 0 0.3em #ff2f45) drop-shadow(0 0 0.4em #ff2f45);
    transform: rotate(8deg);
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
