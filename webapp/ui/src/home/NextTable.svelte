<!-- The rules for a person's next table, and the button that makes it. -->
<script lang="ts" module>
  /** Each is also the id of its button's words, after `app-`. */
  export type Way = "play-now" | "play-computers" | "play-with-friends" | "find-players";
</script>

<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import SeatLimit from "../lobby/SeatLimit.svelte";
  import { type Change, hasRuleSets, nextTerms } from "../lobby/terms";
  import { choicesStored, chooseRules } from "../platform/account.svelte";
  import { openTutorial } from "../platform/route.svelte";
  import RulesButton from "../teach/RulesButton.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import GameOptions from "./GameOptions.svelte";
  import RuleSets from "./RuleSets.svelte";
  import { starting } from "./starting.svelte";

  interface Props {
    offer: GameOffer;
    /** The way to a first table, which asks for the rule set. Without one, the game is explained too. */
    way?: Way;
    ongo: (way: Way) => void;
    onclose: () => void;
  }

  let { offer, way, ongo, onclose }: Props = $props();

  const ahead = $derived(way ?? "play-now");
  const terms = $derived(nextTerms(offer, ahead === "play-now" || ahead === "play-computers"));
  const onchange = (change: Change) => chooseRules(offer.id, change);
  const learn = () => choicesStored().then(() => openTutorial(terms));
</script>

<Sheet title={t(way ? "app-which-rules" : `${offer.id}-name`)} {onclose}>
  {#if !way}
    <div class="buttons">
      <RulesButton {terms} onlearn={learn} text={t("app-how-to-play")} />
      <button class="button" onclick={learn}><Icon name="learn" />{t("app-tutorial")}</button>
    </div>
  {/if}
  {#if way === "find-players"}
    <RuleSets {offer} terms={{ ...terms, rule_set: offer.nearest_rule_set }} {onchange} />
  {:else}
    <GameOptions {offer} {terms} {onchange}>
      {#if !way && hasRuleSets(offer)}
        <p class="muted">{t("app-public-rules", { name: t(`rule-set-${offer.nearest_rule_set}`) })}</p>
      {/if}
    </GameOptions>
    <SeatLimit {offer} options={offer.options} />
  {/if}
  <footer>
    <button class="button primary" disabled={starting.busy} onclick={() => ongo(ahead)}>
      {t(`app-${ahead}`)}
    </button>
  </footer>
</Sheet>
