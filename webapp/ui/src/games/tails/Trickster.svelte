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
</script>

<Chair seat={null} look={TRICKSTER_LOOK} {place} bare={top === undefined}>
  {#snippet plate()}<b>{t("tails-trickster")}</b>{/snippet}
  {#snippet cards()}<small>{t("app-tails-reserve", { count: reserve.length })}</small>{/snippet}
  {#snippet piles()}
    {#if top !== undefined}
      <span
        class={{ stacked: reserve.length > 1 }}
        role="img"
        aria-label={t("app-tails-reserve-top", { card: cardName(top) })}
        data-spot="reserve"
      >
        <Face card={top} look={TRICKSTER_LOOK} />
      </span>
    {/if}
  {/snippet}
</Chair>

<style>
  small {
    padding: 0.1em 0.4em;
    border-radius: 0.7em;
    background: #2c1626;
    color: #fff6e3;
    font-size: 1em;
    line-height: 1.2;
    text-align: center;
  }
  span {
    width: 2.9em;
    border-radius: 0.3em;
  }
  .stacked {
    box-shadow: 0.25em 0.15em #cdb48c;
  }
</style>
