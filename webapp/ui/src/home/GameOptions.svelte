<!-- A game's rule sets, and behind "Custom" its single options. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Choice from "../kit/Choice.svelte";
  import Icon from "../kit/Icon.svelte";
  import { type Change, extrasOf, hasRuleSets, type Options, type Terms } from "../lobby/terms";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import RuleSets from "./RuleSets.svelte";

  interface Props {
    offer: GameOffer;
    terms: Terms;
    onchange: (change: Change) => void;
    /** A remark on the single options. */
    children?: Snippet;
  }

  let { offer, terms, onchange, children }: Props = $props();

  const chosen = $derived(terms.options as Options);
  const isCustom = $derived(terms.rule_set === "custom");
  let open = $state(untrack(() => !hasRuleSets(offer) || isCustom || extrasOf(offer, chosen).length > 0));
</script>

{#if hasRuleSets(offer)}
  <div>
    <RuleSets {offer} {terms} {onchange} />
    <button class={["option", { chosen: isCustom }]} aria-expanded={open} onclick={() => (open = !open)}>
      <b>{t("rule-set-custom")}</b><Icon name="down" />
    </button>
  </div>
{/if}
{#if open}
  {#each Object.entries(offer.choices) as [option, values] (option)}
    {const id = $derived(`${offer.id}-option-${option}`)}
    <Choice
      label={t(id)}
      items={values.map((value) => ({ value, name: t(`${id}-${value}`), hint: t(`${id}-${value}-hint`) }))}
      chosen={chosen[option]}
      onchoose={(value) => onchange({ options: { [option]: value } })}
    />
  {/each}
  {#if offer.has_quick_hunts}
    <Choice
      label={t("quick-hunts")}
      items={[false, true].map((value) => ({ value, name: t(`app-quick-hunts-${value}`) }))}
      chosen={!!terms.quick_hunts}
      onchoose={(quick_hunts) => onchange({ quick_hunts })}
      note={t("quick-hunts-hint")}
    />
  {/if}
  {@render children?.()}
{:else if terms.quick_hunts}
  <p class="muted"><b>{t("quick-hunts")}.</b> {t("quick-hunts-hint")}</p>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    margin-top: 6px;
    padding: 0 10px;
  }
  [aria-expanded="true"] > :global(svg) {
    transform: scaleY(-1);
  }
</style>
