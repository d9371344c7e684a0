<!-- Connects to one table, and shows the screen for the stage that it is at. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { type Game, loadGame } from "../games/game";
  import Notice from "../kit/Notice.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import { account, refreshHome } from "../platform/account.svelte";
  import { onBack } from "../platform/bridge";
  import { goHome } from "../platform/route.svelte";
  import type { Snapshot } from "../wire";
  import { t } from "../words/words.svelte";
  import { Connection, type Link } from "./connection";
  import NewTableButton from "./NewTableButton.svelte";
  import Playing from "./Playing.svelte";
  import Results from "./Results.svelte";
  import { acceptInvitation, hasRoom } from "./seating";
  import { Table } from "./table.svelte";
  import TopBar from "./TopBar.svelte";

  let { code, invited }: { code: string; invited: boolean } = $props();

  let table = $state.raw<Table | null>(null);
  let game = $state.raw<Game | null>(null);
  let gameFailed = $state(false);
  let link = $state<Link>("connecting");
  /** Why an invitation could not be taken up, until the person chooses to watch. */
  let tooLate = $state<Snapshot["status"] | null>(null);

  function arrive(arrived: Table) {
    table = arrived;
    loadGame(arrived.snapshot.game).then(
      (loaded) => (game = loaded),
      () => (gameFailed = true),
    );
    if (!invited) return;
    if (!arrived.me && !hasRoom(arrived)) tooLate = arrived.snapshot.status;
    acceptInvitation(arrived);
  }

  onMount(() => onBack(goHome));
  onMount(() => {
    const connection: Connection = new Connection(code, {
      snapshot(snapshot, first) {
        if (table) table.update(snapshot, first);
        else arrive(new Table(code, snapshot, (command) => connection.send(command)));
      },
      link(state) {
        link = state;
        if (state === "unauthorized") account.obstacle = "expired";
      },
    });
    return () => {
      connection.close();
      if (!account.obstacle) void refreshHome();
    };
  });
</script>

{#snippet home()}
  <button class="button" onclick={goHome}>{t("app-home")}</button>
{/snippet}

{#if link === "missing"}
  <Notice title={t("app-missing-title")} text={t("app-missing-text")}>{@render home()}</Notice>
{:else if gameFailed}
  <!-- A new release may have replaced this build's files, and only a reload learns their names. -->
  <Notice title={t("app-offline-title")} text={t("app-offline-text")}>
    <button class="button primary" onclick={() => location.reload()}>{t("app-retry")}</button>
  </Notice>
{:else if !table || !game}
  {#if link === "reconnecting"}
    <Notice title={t("app-reconnecting")} text={t("app-offline-text")}>{@render home()}</Notice>
  {:else}
    <main class="screen" aria-busy="true"><p class="muted loading">{t("app-connecting")}</p></main>
  {/if}
{:else if table.snapshot.status === "closed"}
  <Notice title={t("app-closed-title")} text={t("app-closed-text")}>
    <NewTableButton {table} />
    {@render home()}
  </Notice>
{:else if tooLate && !table.me}
  <Notice title={t(`app-late-${tooLate}`)} text={t("app-late-text")}>
    <NewTableButton {table} />
    <button class="button" onclick={() => (tooLate = null)}>
      {t(tooLate === "over" ? "app-see-result" : "app-watch")}
    </button>
  </Notice>
{:else}
  {const { status, turn } = $derived(table.snapshot)}
  <main
    class="screen"
    data-mood={table.snapshot.game}
    data-screen={status}
    data-turn={turn}
    data-my-turn={table.myTurn}
  >
    <TopBar {table} {game} reconnecting={link === "reconnecting"} />
    {#if status === "lobby"}
      <Lobby {table} {game} />
    {:else if status === "playing"}
      <Playing {table} {game} />
    {:else}
      <Results {table} {game} />
    {/if}
  </main>
{/if}

<style>
  .loading {
    margin: auto;
  }
</style>
