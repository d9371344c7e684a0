<!-- A character in a round medallion. Ice rises over it with each freeze card. -->
<script lang="ts">
  import { CHARACTERS, TINTS, WAND } from "./art/characters";
  import Paper from "./art/Paper.svelte";

  interface Props {
    look: number;
    name?: string;
    /** How far the ice has come, from 0 to 1. */
    frozen?: number;
    /** False while the wand is out on the table. */
    wand?: boolean;
  }

  let { look, frozen = 0, wand = true }: Props = $props();

  const iceTop = $derived(frozen ? 56 - frozen * 54 : 66);
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" style:background={TINTS[look]}>
  <Paper shapes={CHARACTERS[look]} />
  {#if wand}<Paper shapes={WAND} at={[46, 61, 0.72, -66]} />{/if}
  <g style:transform="translateY({iceTop}px)">
    <Paper
      shapes={[
        ["#6cc8f5a8", "M0 0l7 6 5-5 6 11 6-4 7 7 7-7 6 4 7-12 5 5 8-6v70H0z"],
        ["#ffffff80", "M12 1l6 11-5 18zM51 0l5 5-8 22zM24 8l7 7-5 12z"],
        ["#fff", "M0 0l7 6 5-5 6 11 6-4 7 7 7-7 6 4 7-12 5 5 8-6", 1.4],
      ]}
    />
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--portrait, 32px);
    height: var(--portrait, 32px);
    border-radius: 50%;
  }
  @media (prefers-reduced-motion: no-preference) {
    /* The ice waits for the bolt to land. */
    g {
      transition: transform 0.7s 1s;
    }
  }
</style>
