<script lang="ts">
  import { peopleWaiting } from "../lobby/terms";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import { findPlayers, starting } from "./starting.svelte";

  let { offer }: { offer: GameOffer } = $props();
</script>

<button class="button" disabled={starting.busy} onclick={() => findPlayers(offer.id)}>
  {t("app-find-players")}
  {#if offer.rule_set !== offer.queue_rule_set}· {t(`rule-set-${offer.queue_rule_set}`)}{/if}
  {#if peopleWaiting(offer)}· {t("app-people-waiting", { count: peopleWaiting(offer) })}{/if}
</button>
