<!-- The whole game in words. A tap on a step goes there. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { t } from "../words/words.svelte";
  import type { Playback } from "./playback.svelte";
  import { wordsOf } from "./words";

  let { playback, onclose }: { playback: Playback; onclose: () => void } = $props();

  function choose(index: number, row: HTMLElement) {
    playback.goTo(index);
    // Closing the element itself gives the focus back to whatever opened it.
    row.closest("dialog")?.close();
  }

  /** The sheet has no height until it has opened. */
  function showCurrent(list: HTMLElement) {
    requestAnimationFrame(() =>
      list.querySelector("[aria-current=step]")?.scrollIntoView({ block: "center" }),
    );
  }
</script>

<Sheet title={t("app-replay-moves")} {onclose}>
  <ol {@attach showCurrent}>
    {#each playback.replay.steps, index (index)}
      <li class={{ divides: playback.roundStarts.includes(index) }}>
        <button
          aria-current={index === playback.index ? "step" : undefined}
          onclick={({ currentTarget }) => choose(index, currentTarget)}
        >
          <small>{index}</small>
          <span>{wordsOf(playback, index)}</span>
          {#if index === playback.replay.best_moment?.step}
            <Icon name="star" filled label={t("app-replay-best")} />
          {/if}
        </button>
      </li>
    {/each}
  </ol>
</Sheet>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: var(--touch);
    padding: 4px 8px;
    border-radius: 10px;
    text-align: start;
  }
  small {
    flex: 0 0 2em;
    text-align: end;
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .divides button {
    background: var(--sunken);
    font-weight: 600;
  }
  li button[aria-current] {
    background: var(--attention);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
