<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { recall, remember } from "../platform/storage";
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

  const playNow = () => startTable({ game, options, play_now: rivals });
</script>

<section class="panel stack" aria-label={t(`${game}-name`)} data-game={game}>
  <header>
    <div>
      <h2>{t(`${game}-name`)}</h2>
      <p class="muted">{t(`${game}-pitch`)}</p>
    </div>
    <button class="button plain" aria-label={t("app-options")} onclick={() => (tuning = true)}>
      <Icon name="sliders" />
    </button>
  </header>
  <GameOptions {offer} chosen={options} {onchange} limit={1} />
  <div class="ways">
    <button class="button primary" disabled={starting.busy} onclick={playNow}>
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
</section>

{#if tuning}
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
{/if}

<style>
  header {
    display: flex;
    align-items: start;
    justify-content: space-between;
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .ways button {
    flex-direction: column;
    gap: 0;
    padding: 2px 4px;
  }
  .primary {
    grid-column: 1 / -1;
    min-height: 50px;
  }
  small {
    font-size: 12px;
    font-weight: 400;
  }
</style>
