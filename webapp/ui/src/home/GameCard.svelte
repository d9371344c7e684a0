<script lang="ts">
  import { loadCover } from "../games/art";
  import IconButton from "../kit/IconButton.svelte";
  import { hasRuleSets, nearestRuleSet } from "../lobby/terms";
  import { isNewTo } from "../platform/account.svelte";
  import { openTutorial } from "../platform/route.svelte";
  import RulesButton from "../teach/RulesButton.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import NextTable, { type Way } from "./NextTable.svelte";
  import { findPlayers, starting, startTable } from "./starting.svelte";
  import { Wish } from "./wish.svelte";

  let { offer }: { offer: GameOffer } = $props();

  const game = $derived(offer.id);
  const wish = new Wish(() => offer);
  const terms = $derived(wish.terms(false));
  const publicRules = $derived(nearestRuleSet(terms, offer));
  const waiting = $derived(offer.rule_sets?.find(({ id }) => id === publicRules)?.waiting);
  let choosing = $state<{ way?: Way } | null>(null);

  const isNew = $derived(isNewTo(game));
  const learn = () => openTutorial(terms);

  function go(way: Way) {
    if (hasRuleSets(offer) && !wish.isChosen) choosing = { way };
    else if (way === "find-players") void findPlayers(game, publicRules);
    else void startTable(way === "play-now" ? wish.alone() : wish.withFriends(), wish);
  }
</script>

<section class="panel" aria-label={t(`${game}-name`)} data-game={game} data-mood={game}>
  <div class="cover">
    <div class="scene" aria-hidden="true">
      {#await loadCover(game) then Cover}{#if Cover}<Cover />{/if}{/await}
    </div>
    <div class="tools">
      {#if !isNew}<IconButton icon="learn" label={t("app-learn")} onclick={learn} />{/if}
      <RulesButton {terms} onlearn={learn} />
      <IconButton
        icon="sliders"
        label={t("app-options")}
        text={hasRuleSets(offer) ? t(`rule-set-${terms.rule_set}`) : undefined}
        onclick={() => (choosing = {})}
      />
    </div>
  </div>
  <div class="about">
    <h2>{t(`${game}-name`)}</h2>
    <p class="muted">{t(`${game}-pitch`)}</p>
  </div>
  <div class="ways">
    {#if isNew}
      <button class="button learn" onclick={learn}>
        <small>{t("app-learn-offer")}</small>
        {t("app-learn")}
      </button>
    {/if}
    <button
      class={["button primary", { wide: !isNew }]}
      disabled={starting.busy}
      onclick={() => go("play-now")}
    >
      {t("app-play-now")}
      <small>{t("app-against-computers")}</small>
    </button>
    <button class="button" disabled={starting.busy} onclick={() => go("find-players")}>
      {t("app-find-players")}
      {#if terms.rule_set === "custom"}<small>{t(`rule-set-${publicRules}`)}</small>{/if}
      {#if waiting}<small>{t("app-people-waiting", { count: waiting })}</small>{/if}
    </button>
    <button class="button" disabled={starting.busy} onclick={() => go("play-with-friends")}>
      {t("app-play-with-friends")}
    </button>
  </div>
  {#if choosing}<NextTable {wish} way={choosing.way} ongo={go} onclose={() => (choosing = null)} />{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .cover {
    position: relative;
    flex: none;
    aspect-ratio: 2.6;
    background: var(--backdrop);
  }
  @media (min-width: 720px) {
    .cover {
      aspect-ratio: 2;
    }
  }
  .scene {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    overflow: hidden;
  }
  .scene > :global(svg) {
    width: 100%;
  }
  .tools {
    position: absolute;
    right: 6px;
    bottom: -22px;
    display: flex;
  }
  .about {
    flex: 1;
    padding: 20px 12px 8px;
  }
  h2 {
    font-size: 21px;
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    padding: 0 12px 12px;
  }
  .ways button {
    flex-direction: column;
    gap: 0;
    padding-inline: 4px;
    font-size: 14px;
  }
  .ways .primary {
    min-height: 54px;
    font-size: 17px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .learn {
    border: 2px dashed #b98a3c;
    background: var(--paper);
    color: var(--ink);
  }
  small {
    font-size: 12px;
    font-weight: 500;
  }
</style>
