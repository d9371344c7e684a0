<script lang="ts">
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import { goHome } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import Countdown from "./Countdown.svelte";
  import Menu from "./Menu.svelte";
  import type { Table } from "./table.svelte";

  let { table, game, reconnecting }: { table: Table; game: Game; reconnecting: boolean } = $props();

  const { status, deadline, paused, stop_votes } = $derived(table.snapshot);
  const until = $derived(paused ? paused.until : deadline);
  let menuOpen = $state(false);
</script>

<header class={{ reconnecting }}>
  <button class="button plain" aria-label={t("app-back")} onclick={goHome}><Icon name="back" /></button>
  <div>
    <h1 class="one-line">{t(`${table.snapshot.game}-name`)}</h1>
    <p class="muted one-line" role="status">
      {#if reconnecting}
        <b>{t("app-reconnecting")}</b>
      {:else if status === "playing"}
        {t("app-round-of", game.progress(table.view))}
        {#if stop_votes.length}
          · <b>{t("app-stop-asked", { count: stop_votes.length })}</b>
        {:else if !table.me}
          · {t("app-watching")}
        {/if}
      {/if}
    </p>
  </div>
  {#if status === "playing" && until !== null}<Countdown {table} {until} mine={table.myTurn} />{/if}
  {#if status !== "lobby"}
    <button class="button plain" aria-label={t("app-menu")} onclick={() => (menuOpen = true)}>
      <Icon name="menu" />
    </button>
  {/if}
</header>

{#if menuOpen}<Menu {table} onclose={() => (menuOpen = false)} />{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
  }
  .reconnecting {
    background: var(--danger-soft);
  }
  div {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: 16px;
    line-height: 1.2;
  }
  b {
    color: var(--danger);
  }
</style>
