<!-- On a ladder game's result: what it did for the climb. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import { t } from "../words/words.svelte";

  let { step, steps, won }: { step: number; steps: number; won: boolean } = $props();
</script>

<div style:text-align="center">
  {#if won && step === steps}
    <h3><Icon name="crown" filled /> {t("app-ladder-top")}</h3>
    <p>{t("app-ladder-top-text")}</p>
  {:else}
    <b>{t(won ? "app-ladder-won" : "app-ladder-lost", { step, steps })}</b>
  {/if}
</div>
