<script lang="ts">
  import { loadPortrait } from "../games/art";
  import { startAsChosen } from "../home/starting.svelte";
  import WayIn from "../home/WayIn.svelte";
  import Icon from "../kit/Icon.svelte";
  import { account } from "../platform/account.svelte";
  import type { GameOffer, RunningTable } from "../wire";
  import { t } from "../words/words.svelte";

  let { offer }: { offer: GameOffer } = $props();

  const { id, ladder } = $derived(offer);
  const rival = $derived(ladder?.steps[ladder.next_step - 1][0]);
  const state = $derived.by(() => {
    if (!ladder || !rival) return t("app-against-computers");
    const words = { step: ladder.next_step, steps: ladder.steps.length, name: rival.name };
    return t(ladder.won < words.steps ? "app-ladder-step" : "app-ladder-at-top", words);
  });

  const isThisStep = ({ game, ladder_step, options, away }: RunningTable) =>
    game === id &&
    ladder_step === ladder?.next_step &&
    !away &&
    JSON.stringify(options) === JSON.stringify(offer.options);
  const title = $derived(t(account.home?.tables.some(isThisStep) ? "app-play-on" : "app-play-now"));
</script>

<WayIn {title} {state} primary onclick={() => startAsChosen(id, { ladder: true })}>
  {#await loadPortrait(id) then Portrait}
    {#if Portrait}<Portrait look={rival?.look ?? 0} name="" />{:else}<Icon name="computer" />{/if}
  {/await}
</WayIn>
