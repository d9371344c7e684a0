<!-- A player's reaction or phrase, over their medallion. -->
<script lang="ts">
  import type { Reaction, Said } from "../wire";
  import { t } from "../words/words.svelte";
  import Face from "./Face.svelte";

  const MARGIN_PX = 4;

  let { said, name }: { said: Reaction | Said; name: string } = $props();

  function place(bubble: HTMLElement) {
    const seat = document.querySelector(`main [data-seat="${said.seat}"]`)?.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const middle = seat ? seat.left + seat.width / 2 : innerWidth / 2;
    const left = Math.max(MARGIN_PX, Math.min(middle - width / 2, innerWidth - width - MARGIN_PX));
    const top = (seat ? seat.top + 16 : innerHeight / 2) - height;
    const highest = document.querySelector("main header")?.getBoundingClientRect().top ?? 0;
    bubble.style.left = `${left}px`;
    bubble.style.setProperty("--tail", `${middle - left}px`);
    bubble.style.top = `${Math.max(highest + MARGIN_PX, top)}px`;
  }
</script>

{#if said.type === "said"}
  <p class="phrase" data-said={said.phrase} {@attach place}><span class="unseen">{name}:</span>{said.text}</p>
{:else}
  <p data-reaction={said.reaction} {@attach place}>
    <Face reaction={said.reaction} />
    <span class="unseen">{name}:</span>
    {t(`app-reaction-${said.reaction}`)}
  </p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 24;
    display: grid;
    justify-items: center;
    padding: 6px 10px 4px;
    border-radius: 18px;
    background: var(--paper);
    box-shadow: 0 3px 10px #0005;
    color: var(--ink);
    font: 800 0.8125rem var(--display);
    white-space: nowrap;
    pointer-events: none;
    animation: pop 0.3s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  /* Three fit side by side. */
  .phrase {
    width: max-content;
    max-width: clamp(6.4rem, 32vw, 10rem);
    padding: 5px 6px;
    border-radius: 12px;
    box-shadow:
      0 0 0 1px var(--ink),
      0 3px 10px #0005;
    font-size: clamp(0.75rem, 3.6vmin, 1rem);
    line-height: 1.1;
    text-align: center;
    white-space: normal;
  }
  p::after {
    content: "";
    position: absolute;
    bottom: -5px;
    left: calc(var(--tail) - 6px);
    z-index: -1;
    width: 12px;
    height: 12px;
    border-radius: 2px;
    background: inherit;
    transform: rotate(45deg);
  }
</style>
