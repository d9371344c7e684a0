<!-- The screen for the stage that a table is at. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import { keepFocus } from "../kit/focus";
  import Lazy from "../kit/Lazy.svelte";
  import { followMood } from "../platform/bridge";
  import { goHome } from "../platform/route.svelte";
  import { fetchWords, t } from "../words/words.svelte";
  import Playing from "./Playing.svelte";
  import type { Table } from "./table.svelte";
  import TopBar from "./TopBar.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, table, game }: { visit: Visit; table: Table; game: Game } = $props();

  const stage = $derived(visit.lastLook ? "playing" : table.snapshot.status);
  let innerWidth = $state(0);
  let innerHeight = $state(0);
  /** A desktop has room for the log beside the table. */
  const hasLog = $derived(stage === "playing" && innerWidth >= 1100 && innerHeight > 520);
  const loadResults = () => import("./Results.svelte");
  const resultWords = ["results", "guests", "offers", "daily", "ladder", "strangers"];

  $effect(() => {
    if (visit.lastLook) Promise.all([loadResults(), fetchWords(resultWords)]).catch(() => {});
  });
</script>

<svelte:window bind:innerWidth bind:innerHeight />

<main
  class={["screen", { desk: hasLog }]}
  data-mood={table.snapshot.game}
  data-screen={stage}
  data-turn={table.snapshot.turn}
  data-my-turn={table.myTurn}
  {@attach followMood}
  {@attach keepFocus}
>
  {#if stage !== "over"}<TopBar {table} {game} {hasLog} />{/if}
  <div role="status">
    <!-- In a game the status line says it, and the clock stays in sight. -->
    {#if table.offline && stage !== "playing"}<p class="reconnecting"><i></i>{t("app-reconnecting")}</p>{/if}
  </div>
  <div aria-live="polite">
    {#each visit.reactions as said (said)}
      {#await import("../reactions/Bubble.svelte") then { default: Bubble }}
        <Bubble {said} name={table.snapshot.players[said.seat]?.name ?? ""} />
      {:catch}
        <p class="unseen">{said.type === "said" ? said.text : t(`app-reaction-${said.reaction}`)}</p>
      {/await}
    {/each}
  </div>
  {#if stage === "lobby"}
    <Lazy
      load={() => import("../lobby/Lobby.svelte")}
      props={{ table, game }}
      words={["guests"]}
      ongiveup={goHome}
    />
  {:else if stage === "playing"}
    <Playing {table} {game} />
    {#if hasLog}<Lazy load={() => import("./Log.svelte")} props={{ table, game }} />{/if}
    {#if !table.me && !visit.lastLook && !table.snapshot.daily}
      <Lazy
        load={() => import("../guests/Gallery.svelte")}
        props={{ table, game }}
        words={["guests"]}
        ongiveup={goHome}
      />
    {/if}
    {#if visit.lastLook}
      <button class="button primary skip" onclick={() => visit.endLastLook()}>{t("app-see-result")}</button>
    {/if}
  {:else}
    <Lazy load={loadResults} props={{ table, game }} words={resultWords} ongiveup={goHome} />
  {/if}
</main>

<style>
  .desk {
    --log: min(22rem, 30vw);
    padding-right: calc(var(--log) + 32px);
  }
  .reconnecting {
    position: absolute;
    z-index: 26;
    top: calc(var(--inset-top) + 4px);
    left: 50%;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 36px;
    padding: 0 14px;
    border-radius: 18px;
    background: var(--danger);
    box-shadow: 0 3px 10px #0005;
    color: var(--danger-soft);
    font: 800 0.875rem var(--display);
    white-space: nowrap;
    transform: translateX(-50%);
    pointer-events: none;
  }
  i {
    width: 16px;
    height: 16px;
    border: 3px solid;
    border-top-color: transparent;
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
  .skip {
    position: absolute;
    z-index: 21;
    inset: auto 24px calc(var(--inset-bottom) + 12px);
    max-width: 320px;
    margin: 0 auto;
    animation: pop 0.3s;
  }
</style>
