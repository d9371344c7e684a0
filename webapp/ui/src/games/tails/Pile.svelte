<!-- A bonfire, taller the more flames it has, behind the card that guards it. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import Bonfire from "./art/Bonfire.svelte";
  import { FURS } from "./art/fur";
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

  const growth = $derived(Math.min(1.2, 0.62 + Math.sqrt(pile.flames) * 0.16));
  const guard = $derived(pile.guard === null ? "?" : cardName(pile.guard));
</script>

<span
  class={["pile", { hunted, crowded }]}
  role="img"
  aria-label={t("app-tails-pile", { guard, count: pile.flames })}
  data-spot={spot}
  style:--growth={growth}
  style:--fur={FURS[look][0]}
>
  <svg viewBox="0 0 24 28" style:animation-delay="{(pile.guard ?? look) * -0.37}s"><Bonfire /></svg>
  <i>{pile.flames}</i>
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
  .pile > *,
  .pile::before {
    position: absolute;
    left: 50%;
  }
  .pile::before {
    content: "";
    top: -0.6em;
    width: 5em;
    height: 5em;
    margin-left: -2.5em;
    background: radial-gradient(closest-side, #ffa32e66, #ffa32e00);
    transform: scale(calc(var(--growth) * var(--growth)));
  }
  svg {
    bottom: 1.4em;
    width: calc(2.5em * var(--growth));
    margin-left: calc(-1.25em * var(--growth));
    transform-origin: 50% 85%;
    animation: flicker 1.3s ease-in-out infinite alternate;
  }
  i {
    bottom: 1.85em;
    width: 2em;
    margin-left: -1em;
    font-size: 1.1em;
    font-style: normal;
  }
  b {
    bottom: 0;
    width: 1.36em;
    height: 1.6em;
    margin-left: -0.68em;
    border: 0.1em solid var(--fur);
    border-radius: 0.22em;
    background: #fff6e3;
    box-shadow: 0 0.1em 0.15em #2a0f1488;
    font-size: 1.25em;
    letter-spacing: -0.18em;
    line-height: 1.4;
    text-indent: -0.22em;
    transition: transform 0.2s;
  }
  .hunted b {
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
    svg {
      animation: none;
    }
    b {
      transition: none;
    }
  }
</style>
