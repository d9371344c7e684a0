<script lang="ts">
  import type { Game } from "../games/game";
  import IconButton from "../kit/IconButton.svelte";
  import { goHome } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import Countdown from "./Countdown.svelte";
  import Log from "./Log.svelte";
  import Menu from "./Menu.svelte";
  import type { Table } from "./table.svelte";

  let { table, game }: { table: Table; game: Game; reconnecting: boolean } = $props();

  const { status, deadline, paused } = $derived(table.snapshot);
  const until = $derived(paused ? paused.until : deadline);
  let open = $state<string | null>(null);
</script>

<header class="column">
  <IconButton icon="back" label={t("app-back")} onclick={goHome} />
  <div>
    <h1 class="one-line">
      {status === "playing" ? t("app-round-of", game.progress(table.view)) : t(`${table.snapshot.game}-name`)}
    </h1>
    {#if status === "playing" && until !== null}<Countdown {table} {until} mine={table.myTurn} />{/if}
  </div>
  <IconButton icon="log" label={t("app-log")} onclick={() => (open = "log")} />
  <IconButton icon="menu" label={t("app-menu")} onclick={() => (open = "menu")} />
</header>

{#if open === "menu"}<Menu {table} onclose={() => (open = null)} />{/if}
{#if open === "log"}<Log {table} {game} onclose={() => (open = null)} />{/if}

<style>
  header {
    --column: 760px;
    display: flex;
    flex: none;
    align-items: center;
    height: var(--touch);
  }
  div {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: 14px;
  }
</style>
