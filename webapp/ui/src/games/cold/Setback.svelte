<!-- What kept a player from a round's sharing: a freeze card, or their own white flag. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import Glyph from "./art/Glyph.svelte";
  import { FLAG, flake } from "./art/things";
  import { lastOutcome, verdictOn } from "./outcome";
  import type { GameEvent } from "./wire";

  let { events, seat }: { events: GameEvent[]; seat: number } = $props();

  const outcome = $derived(lastOutcome(events));
  const verdict = $derived(outcome && verdictOn(outcome.duel, seat));
</script>

{#if verdict === "hit" || verdict === "surrendered"}
  <span class={verdict} role="img" aria-label={t(`app-cold-verdict-${verdict}`)}>
    <Glyph shapes={verdict === "hit" ? flake("#fff", 2.4) : FLAG} />
  </span>
{/if}

<style>
  span {
    display: block;
    width: 18px;
    height: 18px;
    margin: auto;
    border-radius: 50%;
  }
  .hit {
    background: #1f74c9;
  }
</style>
