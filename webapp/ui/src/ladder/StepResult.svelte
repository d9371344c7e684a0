<!-- On a ladder game's result: what it did for the climb. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import type { Ladder } from "../wire";
  import { t } from "../words/words.svelte";
  import Steps from "./Steps.svelte";

  let { ladder, step, won, game }: { ladder: Ladder; step: number; won: boolean; game: Game } = $props();

  const steps = $derived(ladder.steps.length);
</script>

<div class="panel" style:padding="6px 8px" style:text-align="center">
  {#if won && step === steps}
    <h3><Icon name="crown" filled /> {t("app-ladder-top")}</h3>
    <p class="muted">{t("app-ladder-top-text")}</p>
  {:else}
    <b>{t(won ? "app-ladder-won" : "app-ladder-lost", { step, steps })}</b>
  {/if}
  <Steps ladder={{ ...ladder, won: Math.max(ladder.won, won ? step : 0) }} {game} />
</div>
