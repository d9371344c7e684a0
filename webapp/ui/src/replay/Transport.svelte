<!-- Back, play and forward, between the way to the best moment and whatever the screen adds. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import { t } from "../words/words.svelte";
  import type { Playback } from "./playback.svelte";

  let { playback, children }: { playback: Playback; children: Snippet } = $props();

  const { index, last, playing } = $derived(playback);
  const moment = $derived(playback.replay.best_moment);
</script>

<div class="transport">
  <div class="side">
    {#if moment}
      <button
        class="best"
        aria-label={t("app-replay-best")}
        title={t("app-replay-best")}
        onclick={() => playback.goTo(moment.step)}
      >
        <Icon name="star" filled />
      </button>
    {/if}
  </div>
  <!-- Not `disabled`, which would drop the keyboard's focus at either end of the game. -->
  <button
    class="button"
    aria-label={t("app-replay-back")}
    aria-disabled={index === 0}
    onclick={() => playback.goTo(index - 1)}
  >
    <Icon name="back" />
  </button>
  <button
    class="button primary"
    aria-label={t(playing ? "app-pause" : "app-replay-play")}
    onclick={() => playback.toggle()}
  >
    <Icon name={playing ? "pause" : "play"} filled />
  </button>
  <button
    class="button"
    aria-label={t("app-replay-forward")}
    aria-disabled={index === last}
    onclick={() => playback.goTo(index + 1)}
  >
    <Icon name="next" />
  </button>
  <div class="side">{@render children()}</div>
</div>

<style>
  .transport {
    display: flex;
    flex-wrap: wrap;
    gap: clamp(2px, 4vw - 11px, 8px);
  }
  .transport > * {
    min-height: clamp(46px, 6.4vh, 54px);
  }
  .button {
    --icon: 22px;
    flex: 0 0 clamp(44px, 13vmin, 72px);
    padding: 0 0 3px;
  }
  .button[aria-disabled="true"] {
    background: var(--sunken);
    box-shadow: none;
    color: var(--muted);
  }
  .side {
    display: grid;
    flex: auto;
  }
  .transport .side > :global(button) {
    --icon: 16px;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1px;
    padding: 0 3px;
    border-radius: var(--radius);
    font-size: 0.75rem;
    letter-spacing: -0.03em;
    font-weight: 700;
    line-height: 1;
  }
  .transport .side > .best {
    --icon: 22px;
    min-width: var(--touch);
    background: var(--attention);
  }
</style>
