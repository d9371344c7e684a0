<!-- Whom else to play: friends, strangers, the ladder's rivals, or computers chosen by hand. -->
<script lang="ts">
  import { loadGame } from "../games/game";
  import Choice from "../kit/Choice.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import Steps from "../ladder/Steps.svelte";
  import SeatLimit from "../lobby/SeatLimit.svelte";
  import { account } from "../platform/account.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import { chooseComputers, computersFor, mostSeats } from "./computers.svelte";
  import FindPlayers from "./FindPlayers.svelte";
  import LevelChoice from "./LevelChoice.svelte";
  import { startAsChosen, starting } from "./starting.svelte";

  let { offer, onclose, onfriends }: { offer: GameOffer; onclose: () => void; onfriends: () => void } =
    $props();

  const { seats, level } = $derived(computersFor(offer));
  const { id, ladder, min_seats } = $derived(offer);
  const seatCounts = $derived(
    Array.from({ length: mostSeats(offer) - min_seats + 1 }, (_, more) => min_seats + more),
  );
</script>

<Sheet title={t("app-rivals")} {onclose}>
  {#if account.home?.last_played}
    <div class="buttons">
      <button class="button" data-friends onclick={onfriends}>{t("app-friends-pick")}</button>
      <button class="button" disabled={starting.busy} onclick={() => startAsChosen(id)}>
        {t("app-friends-by-link")}
      </button>
    </div>
  {/if}
  {#if ladder}
    <div>
      <h3>{t("app-ladder")}</h3>
      <p class="muted">{t("app-ladder-text")}</p>
      {#await loadGame(id) then game}<Steps {ladder} {game} />{:catch}{t("app-offline-text")}{/await}
    </div>
  {/if}
  <h3>{t("app-rivals-people")}</h3>
  <FindPlayers {offer} />
  <h3>{t("app-rivals-by-hand")}</h3>
  <Choice
    label={t("app-seats-with-computers")}
    items={seatCounts.map((value) => ({ value, name: String(value) }))}
    chosen={seats}
    onchoose={(seats) => chooseComputers(id, { seats })}
  />
  <SeatLimit {offer} options={offer.options} />
  <LevelChoice chosen={level} onchoose={(level) => chooseComputers(id, { level })} />
  <footer>
    <button
      class="button primary"
      disabled={starting.busy}
      onclick={() => startAsChosen(id, { seats, level })}
    >
      {t("app-play-computers")}
    </button>
  </footer>
</Sheet>
