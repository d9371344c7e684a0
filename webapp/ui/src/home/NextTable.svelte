<!-- How a game is played, and all the options for a person's next table. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import SeatLimit from "../lobby/SeatLimit.svelte";
  import { hasRuleSets, nextTerms } from "../lobby/terms";
  import { choicesStored, chooseRules } from "../platform/account.svelte";
  import { openTutorial } from "../platform/route.svelte";
  import RulesButton from "../teach/RulesButton.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import GameOptions from "./GameOptions.svelte";
  import { startAsChosen, starting } from "./starting.svelte";

  let { offer, onclose }: { offer: GameOffer; onclose: () => void } = $props();

  const terms = $derived(nextTerms(offer, true));
  const learn = () => choicesStored().then(() => openTutorial(terms));
  const play = () => startAsChosen(offer.id, { ladder: true });
</script>

<Sheet title={t(`${offer.id}-name`)} {onclose}>
  <div class="buttons">
    <RulesButton {terms} onlearn={learn} text={t("app-how-to-play")} />
    <button class="button" onclick={learn}><Icon name="learn" />{t("app-tutorial")}</button>
  </div>
  <GameOptions {offer} {terms} onchange={(change) => chooseRules(offer.id, change)}>
    {#if hasRuleSets(offer)}
      <p class="muted">{t("app-public-rules", { name: t(`rule-set-${offer.nearest_rule_set}`) })}</p>
    {/if}
  </GameOptions>
  <SeatLimit {offer} options={offer.options} />
  <footer>
    <button class="button primary" disabled={starting.busy} onclick={play}>{t("app-play-now")}</button>
  </footer>
</Sheet>
