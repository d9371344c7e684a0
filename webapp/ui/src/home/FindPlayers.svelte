<script lang="ts">
  import { peopleWaiting } from "../lobby/terms";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import { starting } from "./starting.svelte";

  let { offer, onclick }: { offer: GameOffer; onclick: () => void } = $props();
</script>

<button class="button" disabled={starting.busy} {onclick}>
  {t("app-find-players")}
  {#if offer.rule_set !== offer.queue_rule_set}· {t(`rule-set-${offer.queue_rule_set}`)}{/if}
  {#if peopleWaiting(offer)}· {t("app-people-waiting", { count: peopleWaiting(offer) })}{/if}
</button>
