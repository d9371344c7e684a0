<!-- An invitation has led to a table with no free seat: what can still be done there. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import { knowsNothingOf } from "../platform/account.svelte";
  import { followMood } from "../platform/bridge";
  import NewTableButton from "../table/NewTableButton.svelte";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import NextGame from "./NextGame.svelte";
  import OpenSeats from "./OpenSeats.svelte";
  import Welcome from "./Welcome.svelte";

  let { table, game, onwatch }: { table: Table; game: Game; onwatch: () => void } = $props();

  const { game: id, status, open_seats = [], may_wait, you_wait, latecomers } = $derived(table.snapshot);
  const hasWayIn = $derived(open_seats.length > 0 || may_wait || you_wait);
</script>

<main class="screen" data-screen="late" data-mood={id} {@attach followMood}>
  <div class="scrolls stack">
    <header>
      <b>{t(`${id}-name`)}</b>
      <h1>{t(`app-late-${status}`)}</h1>
    </header>
    {#if knowsNothingOf(id)}<Welcome {table} />{/if}
    <section class="panel stack" style:gap="8px">
      {#if open_seats.length}
        <h2>{t("app-take-over")}</h2>
        <OpenSeats {table} {game} />
      {/if}
      <NextGame {table} />
      {#if !hasWayIn}
        <p>
          {#if status === "playing" && !latecomers}{t("refusal-wrong_status-no_latecomers")}{/if}
          {t("app-late-text")}
        </p>
      {/if}
    </section>
  </div>
  <footer class="buttons column">
    <button class="button" onclick={onwatch}>{t(status === "over" ? "app-see-result" : "app-watch")}</button>
    <NewTableButton {table} primary={!hasWayIn} />
  </footer>
</main>

<style>
  header {
    padding-top: 6px;
    text-align: center;
  }
  footer {
    padding: 8px 12px;
  }
</style>
