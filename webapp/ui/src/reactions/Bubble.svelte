<!-- A player's reaction, over their medallion. -->
<script lang="ts">
  import type { Reaction } from "../wire";
  import { t } from "../words/words.svelte";
  import Face from "./Face.svelte";

  const MARGIN_PX = 4;

  let { said, name }: { said: Reaction; name: string } = $props();

  function place(bubble: HTMLElement) {
    const seat = document.querySelector(`main [data-seat="${said.seat}"]`)?.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const left = (seat ? seat.left + seat.width / 2 : innerWidth / 2) - width / 2;
    const top = (seat ? seat.top + 16 : innerHeight / 2) - height;
    const highest = document.querySelector("main header")?.getBoundingClientRect().top ?? 0;
    bubble.style.left = `${Math.max(MARGIN_PX, Math.min(left, innerWidth - width - MARGIN_PX))}px`;
    bubble.style.top = `${Math.max(highest + MARGIN_PX, top)}px`;
  }
</script>

<p data-reaction={said.reaction} {@attach place}>
  <Face reaction={said.reaction} />
  <span class="unseen">{name}:</span>
  {t(`app-reaction-${said.reaction}`)}
</p>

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
    font: 800 13px var(--display);
    white-space: nowrap;
    pointer-events: none;
    animation: pop 0.3s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  p::after {
    content: "";
    position: absolute;
    bottom: -5px;
    z-index: -1;
    width: 12px;
    height: 12px;
    border-radius: 2px;
    background: inherit;
    transform: rotate(45deg);
  }
</style>
