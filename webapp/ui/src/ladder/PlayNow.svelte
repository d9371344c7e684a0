<script lang="ts">
  import { loadGame } from "../games/game";
  import WayIn from "../home/WayIn.svelte";
  import Icon from "../kit/Icon.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";

  let { offer, onclick }: { offer: GameOffer; onclick: () => void } = $props();

  const { id, ladder } = $derived(offer);
  const rival = $derived(ladder?.steps[ladder.next_step - 1][0]);
  const state = $derived.by(() => {
    if (!ladder || !rival) return t("app-against-computers");
    const words = { step: ladder.next_step, steps: ladder.steps.length, name: rival.name };
    return t(ladder.won < words.steps ? "app-ladder-step" : "app-ladder-at-top", words);
  });
</script>

<WayIn title={t("app-play-now")} {state} look="primary" {onclick}>
  {#await loadGame(id) then { Portrait }}
    <Portrait look={rival?.look ?? 0} name="" />
  {:catch}
    <Icon name="computer" />
  {/await}
</WayIn>
