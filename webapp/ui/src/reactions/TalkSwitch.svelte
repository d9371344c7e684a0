<script lang="ts">
  import Switch from "../kit/Switch.svelte";
  import { account, muteTalk } from "../platform/account.svelte";
  import { t } from "../words/words.svelte";

  const on = $derived(!account.home?.mutes_talk);
</script>

<Switch {on} onclick={() => muteTalk(on)}>{t("app-show-phrases")}</Switch>
