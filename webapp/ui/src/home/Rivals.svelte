<!-- Whom to play, other than friends: strangers, the ladder's rivals, or computers chosen by hand. -->
<script lang="ts">
  import { loadGame } from "../games/game";
  import Choice from "../kit/Choice.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import Steps from "../ladder/Steps.svelte";
  import SeatLimit from "../lobby/SeatLimit.svelte";
  import { t } from "../words/words.svelte";
  import FindPlayers from "./FindPlayers.svelte";
  import LevelChoice from "./LevelChoice.svelte";
  import type { Way } from "./NextTable.svelte";
  import { starting } from "./starting.svelte";
  import type { Wish } from "./wish.svelte";

  let { wish, ongo, onclose }: { wish: Wish; ongo: (way: Way) => void; onclose: () => void } = $props();

  const { offer } = $derived(wish);
  const { id, ladder, min_seats } = $derived(offer);
  const seatCounts = $derived(
    Array.from({ length: wish.mostSeats - min_seats + 1 }, (_, more) => min_seats + more),
  );
</script>

<Sheet title={t("app-rivals")} {onclose}>
  {#if ladder}
    <div>
      <h3>{t("app-ladder")}</h3>
      <p class="muted">{t("app-ladder-text")}</p>
      {#await loadGame(id) then game}<Steps {ladder} {game} />{:catch}{t("app-offline-text")}{/await}
    </div>
  {/if}
  <h3>{t("app-rivals-people")}</h3>
  <FindPlayers {wish} onclick={() => ongo("find-players")} />
  <h3>{t("app-rivals-by-hand")}</h3>
  <Choice
    label={t("app-seats-with-computers")}
    items={seatCounts.map((value) => ({ value, name: String(value) }))}
    chosen={wish.rivals.seats}
    onchoose={(seats) => wish.changeRivals({ seats })}
  />
  <SeatLimit {offer} options={wish.options} />
  <LevelChoice chosen={wish.rivals.level} onchoose={(level) => wish.changeRivals({ level })} />
  <footer>
    <button class="button primary" disabled={starting.busy} onclick={() => ongo("play-computers")}>
      {t("app-play-computers")}
    </button>
  </footer>
</Sheet>
