<!-- Why a table has fewer seats than its game allows, if it has. -->
<script lang="ts">
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import { type Options, seatLimitOf } from "./terms";

  let { offer, options }: { offer: GameOffer; options: Options } = $props();

  const limit = $derived(seatLimitOf(offer, options));
</script>

{#if limit}
  {const option = $derived(t(`${offer.id}-option-${limit.option}-${limit.value}`))}
  <p class="muted" role="status">{t("app-seat-limit", { option, count: limit.max_seats })}</p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
