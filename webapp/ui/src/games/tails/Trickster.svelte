<!-- The player without a seat, and the top of his reserve. -->
<script lang="ts">
  import { last } from "../../kit/last";
  import { t } from "../../words/words.svelte";
  import { TRICKSTER_LOOK } from "./art/fur";
  import Chair from "./Chair.svelte";
  import Face from "./Face.svelte";
  import type { Place } from "./places";
  import { cardName } from "./tails";

  let { reserve, place }: { reserve: number[]; place: Place } = $props();

  const top = $derived(last(reserve));
  const facts = $derived([
    t("tails-trickster"),
    t("app-tails-trickster-text"),
    t("app-tails-reserve", { count: reserve.length }),
    ...(top === undefined ? [] : [t("app-tails-reserve-top", { card: cardName(top) })]),
  ]);
</script>

<Chair seat={null} look={TRICKSTER_LOOK} {place} {facts}>
  {#snippet plate()}<b>{t("tails-trickster")}</b>{/snippet}
  {#snippet piles()}
    {#if top !== undefined}<span data-spot="reserve"><Face card={top} look={TRICKSTER_LOOK} /></span>{/if}
  {/snippet}
</Chair>

<style>
  span {
    width: 2.45em;
  }
</style>
