<!-- The move that was played and the one that it is measured against, each with its chance to win. -->
<script lang="ts">
  import type { ReviewMoment } from "../wire";
  import { t } from "../words/words.svelte";
  import { percent } from "./percent";

  let { moment }: { moment: ReviewMoment } = $props();
</script>

{#snippet row(label: string, move: string, chance: number, isBetter: boolean)}
  <p class={{ better: isBetter }}>
    <span>{t(label)}: <b>{move}</b></span>
    <b><span class="unseen">{t("app-review-chance")}</span>{percent(chance)}</b>
  </p>
{/snippet}

<div>
  {@render row("app-review-played", moment.played, moment.chance, !moment.is_mistake)}
  {@render row(
    moment.is_mistake ? "app-review-better" : "app-review-next-best",
    moment.other,
    moment.other_chance,
    moment.is_mistake,
  )}
</div>

<style>
  p {
    position: relative;
    display: flex;
    justify-content: space-between;
    gap: 8px;
    padding: 2px 6px;
    border-radius: 8px;
  }
  .better {
    background: var(--attention);
  }
  :global([data-large-text]) p {
    flex-wrap: wrap;
  }
</style>
