<!-- The real board with all cards face up, and under it the ways to move through the game. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import type { Game } from "../games/game";
  import { hush } from "../kit/feedback";
  import { followMood, onLeave } from "../platform/bridge";
  import DealCheck from "../table/DealCheck.svelte";
  import Playing from "../table/Playing.svelte";
  import type { Replay } from "../wire";
  import Caption from "./Caption.svelte";
  import { steer } from "./keys";
  import { eventsOf, Playback } from "./playback.svelte";
  import ReplayBar from "./ReplayBar.svelte";
  import ScoreChart from "./ScoreChart.svelte";
  import Transport from "./Transport.svelte";

  let { code, replay, game }: { code: string; replay: Replay; game: Game } = $props();

  const playback = untrack(() => new Playback(code, replay));
  const { table } = playback;

  onMount(hush);
  onMount(() => onLeave(() => playback.pause()));
  onDestroy(() => playback.pause());

  /** A step back or a jump brings no news, and whatever it would set in motion tells of some other step. */
  function settleAfterJumps(screen: HTMLElement) {
    if (table.news.length) return;
    for (const animation of screen.getAnimations({ subtree: true })) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  }
</script>

<svelte:window onkeydown={(event) => steer(playback, event)} />

<main
  class="screen"
  data-screen="replay"
  data-mood={replay.end.game}
  data-step={playback.index}
  {@attach followMood}
  {@attach settleAfterJumps}
>
  <ReplayBar {playback} {game} />
  <Playing {table} {game} />
  <footer class="column">
    <Caption {playback} />
    <ScoreChart {playback} />
    <Transport {playback}>
      <DealCheck {code} end={replay.end} events={eventsOf(replay.steps)} {game} />
    </Transport>
  </footer>
</main>

<style>
  footer {
    --column: 620px;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    padding: 0 8px calc(var(--gap) + 2px);
  }
  @media (orientation: landscape) and (max-height: 520px) {
    :global(:root:not([data-large-text])) main {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(50%, var(--side));
    }
    main > :global(div) {
      grid-row: 1 / -1;
      grid-column: 1;
    }
    footer {
      align-content: end;
    }
  }
  :global([data-large-text]) main > :global(div) {
    flex: 1 0 auto;
    min-height: 340px;
  }
</style>
