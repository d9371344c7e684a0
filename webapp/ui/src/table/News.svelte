<!-- The game's goal, a newcomer's advice, and the last thing that happened. The top bar has the whole log. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import { adviceOn, noteDecided } from "../teach/advice.svelte";
  import { t } from "../words/words.svelte";
  import { latestLine, linesOf } from "./log";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    tell: Game["tell"];
    /** The kind of decision that the game is at. Its advice is `app-<game>-advice-<decision>`. */
    decision?: string | null;
  }

  let { table, tell, decision }: Props = $props();

  const line = $derived(latestLine(table, tell));
  const advice = $derived(decision && adviceOn(table, decision));
  // One snapshot may bring a whole duel, and somebody who cannot see it must hear all of it.
  const spoken = $derived(table.news.flatMap((event) => linesOf(event, table, tell)));

  $effect(() => {
    if (decision && table.sent) noteDecided(table, decision);
  });
</script>

<div data-news>
  <p class="goal one-line">{t(`app-${table.snapshot.game}-goal`)}</p>
  <div role="status">
    {#if advice}<p class="advice" data-advice>{advice}</p>{/if}
  </div>
  <p class={["ticker one-line", { advised: advice }]}>{line}</p>
</div>
<div class="unseen" aria-live="polite">
  {#each spoken as line, index (index)}<p>{line}</p>{/each}
</div>

<style>
  [data-news] {
    flex: none;
    text-align: center;
  }
  .goal {
    font: 700 12px/14px var(--display);
  }
  .ticker {
    height: 18px;
    font-size: 13px;
    line-height: 18px;
  }
  .advice {
    max-width: 520px;
    margin: 2px auto 0;
    padding: 2px 6px;
    border-radius: 10px;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--accent);
    color: var(--ink);
    font-size: clamp(12px, 3.6vmin, 14px);
    line-height: 1.1;
  }
  @media (max-height: 700px) {
    .advised {
      display: none;
    }
  }
</style>
