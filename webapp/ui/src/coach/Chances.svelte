<!-- A bar for each round. One that holds a marked mistake stands out. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import type { GameReview } from "../wire";
  import { t } from "../words/words.svelte";
  import { percent } from "./percent";

  const TALLEST_PX = 64;

  let { review }: { review: GameReview } = $props();

  const top = $derived(Math.max(0.5, ...review.chances.map(({ chance }) => chance)));
  const isMarked = (round: number) => review.moments.some((each) => each.is_mistake && each.round === round);
</script>

<h3 class="muted">{t("app-review-chances")}</h3>
<ol>
  {#each review.chances as { round, chance } (round)}
    <li>
      <span class="unseen">{t("app-round", { round })}</span>
      {#if isMarked(round)}<p><Icon name="hint" label={t("app-review-mistake", { round })} /></p>{/if}
      <b>{percent(chance)}</b>
      <div
        style:height="{2 + (chance / top) * TALLEST_PX}px"
        style:background="var({isMarked(round) ? '--danger' : '--frost'})"
      ></div>
      <span aria-hidden="true">{round}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: flex;
    align-items: flex-end;
    gap: 2px;
    font-size: clamp(0.75rem, 3vw, 0.8125rem);
    letter-spacing: -0.06em;
    text-align: center;
  }
  li {
    flex: 1;
    min-width: 0;
  }
  div {
    border-radius: 5px 5px 0 0;
  }
  :global([data-large-text]) ol {
    flex-wrap: wrap;
    gap: 12px 4px;
  }
  :global([data-large-text]) li {
    flex: 0 0 2.25rem;
  }
</style>
