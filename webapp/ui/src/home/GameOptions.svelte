<!-- A game's options by name, with their hints. -->
<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";

  interface Props {
    offer: GameOffer;
    chosen: GameOffer["options"];
    onchange: (change: GameOffer["options"]) => void;
    /** Show only so many, the most important first. */
    limit?: number;
  }

  let { offer, chosen, onchange, limit }: Props = $props();
</script>

{#each Object.entries(offer.choices).slice(0, limit) as [option, values] (option)}
  {const id = $derived(`${offer.id}-option-${option}`)}
  <Choice
    label={t(id)}
    items={values.map((value) => ({ value, name: t(`${id}-${value}`), hint: t(`${id}-${value}-hint`) }))}
    chosen={chosen[option]}
    onchoose={(value) => onchange({ [option]: value })}
  />
{/each}
