<script lang="ts">
  import DailyButton from "../daily/DailyButton.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import PlayNow from "../ladder/PlayNow.svelte";
  import { hasRuleSets, nextTerms, peopleWaiting } from "../lobby/terms";
  import { isNewTo } from "../platform/account.svelte";
  import { openTutorial } from "../platform/route.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import { computersFor } from "./computers.svelte";
  import FindPlayers from "./FindPlayers.svelte";
  import GameCover from "./GameCover.svelte";
  import NextTable, { type Way } from "./NextTable.svelte";
  import { findPlayers, startAsChosen, starting } from "./starting.svelte";

  let { offer }: { offer: GameOffer } = $props();

  const game = $derived(offer.id);
  const terms = $derived(nextTerms(offer));
  let choosing = $state<{ way?: Way } | null>(null);
  let choosingRivals = $state(false);
  const closeRivals = () => (choosingRivals = false);

  function go(way: Way) {
    closeRivals();
    if (hasRuleSets(offer) && !offer.rules_chosen) choosing = { way };
    else start(way);
  }

  function start(way: Way) {
    if (way === "find-players") void findPlayers(game);
    else if (way === "play-now") void startAsChosen(game, { ladder: true });
    else void startAsChosen(game, way === "play-computers" ? computersFor(offer) : undefined);
  }
</script>

<section class="panel" aria-label={t(`${game}-name`)} data-game={game} data-mood={game}>
  <GameCover {game} />
  <div class="ways stack">
    <div class="rules">
      <IconButton
        icon="rules"
        label={t("app-rules")}
        text={hasRuleSets(offer) ? t(`rule-set-${terms.rule_set}`) : undefined}
        onclick={() => (choosing = {})}
      />
    </div>
    <p class="muted">{t(`${game}-pitch`)}</p>
    {#if isNewTo(game)}
      <button class="button learn" onclick={() => openTutorial(terms)}>
        <small>{t("app-learn-offer")}</small>
        {t("app-learn")}
      </button>
    {/if}
    {#if offer.daily}<DailyButton daily={offer.daily} />{/if}
    <PlayNow {offer} onclick={() => go("play-now")} />
    <div class="buttons">
      <button class="button" disabled={starting.busy} onclick={() => go("play-with-friends")}>
        {t("app-play-with-friends")}
      </button>
      <button class="button" data-rivals onclick={() => (choosingRivals = true)}>{t("app-rivals")}</button>
    </div>
    {#if peopleWaiting(offer)}<FindPlayers {offer} onclick={() => go("find-players")} />{/if}
  </div>
  {#if choosing}<NextTable {offer} way={choosing.way} ongo={start} onclose={() => (choosing = null)} />{/if}
  {#if choosingRivals}
    <Lazy
      load={() => import("./Rivals.svelte")}
      props={{ offer, ongo: go, onclose: closeRivals }}
      words={["ladder"]}
      ongiveup={closeRivals}
    />
  {/if}
</section>

<style>
  section {
    --cover: clamp(96px, 100vh - 445px, min(56vw, 260px));
    padding: 0;
    overflow: hidden;
  }
  .ways {
    position: relative;
    gap: clamp(6px, 1.2vh, 10px);
    padding: 10px 12px 12px;
  }
  .rules {
    position: absolute;
    top: -38px;
    right: 4px;
  }
  .buttons button {
    min-height: clamp(44px, 6.5vh, 54px);
    font-size: 0.875rem;
  }
  .learn {
    flex-direction: column;
    gap: 0;
    border: 2px dashed #b98a3c;
    background: var(--paper);
    color: var(--ink);
  }
  small {
    font-size: 0.75rem;
    font-weight: 500;
  }
</style>
