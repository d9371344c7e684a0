<!-- A game's rule sets side by side, each one tap away. Under a custom mix neither is on. -->
<script lang="ts">
  import type { Change, Terms } from "../lobby/terms";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";

  let { offer, terms, onchange }: { offer: GameOffer; terms: Terms; onchange: (change: Change) => void } =
    $props();
</script>

<div class="buttons" role="group" aria-label={t("rule-set-label")}>
  {#each offer.rule_sets ?? [] as { id } (id)}
    <button
      class="option"
      aria-pressed={id === terms.rule_set}
      onclick={() => id === terms.rule_set || onchange({ rule_set: id })}
    >
      {t(`rule-set-${id}`)}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 6px;
  }
  button {
    flex: auto;
    padding: 0 2px;
    font: 700 0.875rem / 1.1 var(--display);
  }
</style>
