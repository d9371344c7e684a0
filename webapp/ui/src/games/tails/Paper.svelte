<!-- What all cards share: the paper, 50 by 70, with its frame and index. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { frame, index, children }: { frame: string; index: string; children: Snippet } = $props();
</script>

<svg viewBox="0 0 50 70" aria-hidden="true">
  <rect width="50" height="70" rx="5" fill="#cdb48c" />
  <rect width="50" height="68" rx="5" fill="#fff6e3" />
  <rect x="2.2" y="2.2" width="45.6" height="63.6" rx="3.2" fill="none" stroke={frame} stroke-width="1.2" />
  {@render children()}
  <text x="5.5" y="22">{index}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 10% / 7%;
    box-shadow: 0 2px 5px #2a0f1455;
  }
  text {
    fill: #33261f;
    font: 800 21px var(--display);
    letter-spacing: -1px;
  }
</style>
