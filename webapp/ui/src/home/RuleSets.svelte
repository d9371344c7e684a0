<!-- A game's rule sets, each told in a line. -->
<script lang="ts">
  import type { Change, Terms } from "../lobby/terms";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";

  let { offer, terms, onchange }: { offer: GameOffer; terms: Terms; onchange: (change: Change) => void } =
    $props();
</script>

<div role="group" aria-label={t("rule-set-label")}>
  {#each offer.rule_sets ?? [] as { id } (id)}
    <button
      class="option"
      data-rule-set={id}
      aria-pressed={id === terms.rule_set}
      onclick={() => id === terms.rule_set || onchange({ rule_set: id })}
    >
      <b>{t(`rule-set-${id}`)}</b>
      {#if id === offer.recommended}<mark>★ {t("rule-set-recommended")}</mark>{/if}
      <span class="muted">{t(`${offer.id}-rule-set-${id}`)}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }
  button {
    padding: 7px 10px 8px;
    text-align: start;
  }
  mark {
    margin-left: 4px;
    padding: 1px 8px 2px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 600;
    display: inline-block;
  }
  span {
    display: block;
    margin-top: 2px;
  }
</style>
