<script lang="ts">
  import { t } from "../words/words.svelte";
  import { starting } from "./starting.svelte";
  import type { Wish } from "./wish.svelte";

  let { wish, onclick }: { wish: Wish; onclick: () => void } = $props();
</script>

<button class="button" disabled={starting.busy} {onclick}>
  {t("app-find-players")}
  {#if wish.terms(false).rule_set === "custom"}· {t(`rule-set-${wish.publicRules}`)}{/if}
  {#if wish.peopleWaiting}· {t("app-people-waiting", { count: wish.peopleWaiting })}{/if}
</button>
