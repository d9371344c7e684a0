<script lang="ts">
  import { loadCover } from "../games/art";
  import Choice from "../kit/Choice.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { isNewTo } from "../platform/account.svelte";
  import { openTutorial } from "../platform/route.svelte";
  import { recall, remember } from "../platform/storage";
  import RulesButton from "../teach/RulesButton.svelte";
  import type { GameOffer, PlayNow } from "../wire";
  import { t } from "../words/words.svelte";
  import GameOptions from "./GameOptions.svelte";
  import LevelChoice from "./LevelChoice.svelte";
  import { findPlayers, starting, startTable } from "./starting.svelte";

  let { offer }: { offer: GameOffer } = $props();

  const game = $derived(offer.id);
  let changed = $state<GameOffer["options"]>({});
  const options = $derived({ ...offer.options, ...changed });
  const onchange = (change: GameOffer["options"]) => Object.assign(changed, change);

  let rivals = $derived(
    recall<Required<PlayNow>>(`rivals:${game}`) ?? { seats: 4, level: "normal" as const },
  );
  const seatCounts = $derived(
    Array.from({ length: offer.max_seats - offer.min_seats + 1 }, (_, more) => offer.min_seats + more),
  );
  let tuning = $state(false);

  function changeRivals(change: PlayNow) {
    rivals = { ...rivals, ...change };
    remember(`rivals:${game}`, rivals);
  }

  const isNew = $derived(isNewTo(game));
  const learn = () => openTutorial(game);
  const playNow = () => startTable({ game, options, play_now: rivals });
</script>

<section class="panel" aria-label={t(`${game}-name`)} data-game={game} data-mood={game}>
  <div class="cover">
    <div class="scene" aria-hidden="true">
      {#await loadCover(game) then Cover}{#if Cover}<Cover />{/if}{/await}
    </div>
    <div class="tools">
      {#if !isNew}<IconButton icon="learn" label={t("app-learn")} onclick={learn} />{/if}
      <RulesButton terms={{ game, options, rule_set: offer.rule_set, quick_hunts: false }} onlearn={learn} />
      <IconButton icon="sliders" label={t("app-options")} onclick={() => (tuning = true)} />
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
    <button class={["button primary", { wide: !isNew }]} disabled={starting.busy} onclick={playNow}>
      {t("app-play-now")}
      <small>{t("app-against-computers")}</small>
    </button>
    <button class="button" disabled={starting.busy} onclick={() => findPlayers(game)}>
      {t("app-find-players")}
      {#if offer.waiting}<small>{t("app-people-waiting", { count: offer.waiting })}</small>{/if}
    </button>
    <button class="button" disabled={starting.busy} onclick={() => startTable({ game, options })}>
      {t("app-play-with-friends")}
    </button>
  </div>
  {#if tuning}{@render settings()}{/if}
</section>

{#snippet settings()}
  <Sheet title={t(`${game}-name`)} onclose={() => (tuning = false)}>
    <GameOptions {offer} chosen={options} {onchange} />
    <Choice
      label={t("app-seats-with-computers")}
      items={seatCounts.map((value) => ({ value, name: String(value) }))}
      chosen={rivals.seats}
      onchoose={(seats) => changeRivals({ seats })}
    />
    <LevelChoice chosen={rivals.level} onchoose={(level) => changeRivals({ level })} />
    <button class="button primary" disabled={starting.busy} onclick={playNow}>{t("app-play-now")}</button>
  </Sheet>
{/snippet}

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
    padding: 14px 12px 8px;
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
