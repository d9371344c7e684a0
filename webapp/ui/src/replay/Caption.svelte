<!-- The step in words. A tap opens the whole game's, where a long one can be read to its end. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import { t } from "../words/words.svelte";
  import MoveList from "./MoveList.svelte";
  import type { Playback } from "./playback.svelte";
  import { wordsOf } from "./words";

  const LONG = 90;

  let { playback }: { playback: Playback } = $props();

  const moment = $derived(playback.replay.best_moment);
  const best = $derived(moment?.step === playback.index);
  const text = $derived(wordsOf(playback, playback.index, moment && best ? [moment.text] : undefined));
  let listing = $state(false);

  function list() {
    playback.pause();
    listing = true;
  }
</script>

<button class={{ best, long: text.length > LONG }} aria-haspopup="dialog" onclick={list}>
  <span data-caption>{text}</span>
  <Icon name="log" label={t("app-replay-moves")} />
</button>
<!-- Played at speed, the steps would talk over each other. -->
<p class="unseen" role="status">{playback.playing ? "" : text}</p>

{#if listing}<MoveList {playback} onclose={() => (listing = false)} />{/if}

<style>
  /* The same height at every step, so that nothing jumps under a finger. */
  button {
    --icon: 18px;
    display: flex;
    align-items: center;
    gap: 4px;
    height: clamp(50px, 8.2vh, 70px);
    padding: 0 8px 0 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 2px 0 #0002;
    color: var(--muted);
    font-size: clamp(0.8125rem, 1.9vh, 1rem);
    font-weight: 600;
    line-height: 1.15;
  }
  span {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    color: var(--text);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .long {
    font-size: clamp(0.75rem, 1.6vh, 0.875rem);
    font-weight: 400;
    line-height: 1.04;
  }
  .long span {
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  /* Beside the table it is narrow, and has height to spare. */
  @media (orientation: landscape) and (max-height: 520px) {
    button {
      height: 78px;
    }
    button span {
      -webkit-line-clamp: 5;
      line-clamp: 5;
    }
  }
  .best {
    background: var(--attention);
  }
  :global([data-large-text]) button {
    height: auto;
    min-height: 4.5rem;
  }
  :global([data-large-text]) button span {
    display: block;
  }
</style>
