<script lang="ts">
  import { tick } from "svelte";
  import type { Game } from "../games/game";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import { goBackFrom, openTutorial } from "../platform/route.svelte";
  import RulesButton from "../teach/RulesButton.svelte";
  import { t } from "../words/words.svelte";
  import Countdown from "./Countdown.svelte";
  import { hasTimeToLearn } from "./seating";
  import type { Table } from "./table.svelte";

  let { table, game, hasLog }: { table: Table; game: Game; hasLog: boolean } = $props();

  const { status, deadline, paused, stop_votes, tournament, daily, retry_of } = $derived(table.snapshot);
  const playing = $derived(status === "playing");
  const until = $derived(paused ? paused.until : deadline);
  const votes = $derived(playing ? stop_votes.length : 0);
  let open = $state<"log" | "reactions" | "menu" | "strangers" | null>(null);
  const onclose = () => (open = null);

  async function showHint() {
    await table.askForHint();
    await tick();
    // A screen reader then names it.
    document.querySelector<HTMLElement>("main [data-suggested]")?.focus({ preventScroll: true });
  }
</script>

<header class={["column", { playing }]}>
  <div class="marked">
    <IconButton icon="back" label={t("app-back")} onclick={() => goBackFrom(table.snapshot)} />
    {#if tournament}
      <i>
        <Lazy load={() => import("../tournaments/RoundMark.svelte")} props={{ code: tournament, table }} />
      </i>
    {/if}
  </div>
  <div class="title">
    <h1>
      {playing ? t("app-round-of", game.progress(table.view)) : t(`${table.snapshot.game}-name`)}
    </h1>
    {#if playing && until !== null}<Countdown clock={table} {until} mine={table.myTurn} />{/if}
    {#if playing && !table.me}<small>{t("app-watching")}</small>
    {:else if daily || retry_of}<small>{t(daily ? "app-daily" : "app-uncounted")}</small>{/if}
  </div>
  <div class="tools">
    <RulesButton
      terms={table.snapshot}
      onlearn={hasTimeToLearn(table) ? () => openTutorial(table.snapshot) : undefined}
    />
    {#if status !== "lobby" && !hasLog}<IconButton
        icon="log"
        label={t("app-log")}
        onclick={() => (open = "log")}
      />{/if}
    {#if playing && table.isAlone && !daily}
      <IconButton icon="hint" label={t("app-hint")} onclick={showHint} />
    {:else if table.me && !daily && !retry_of}
      <IconButton icon="smile" label={t("app-reactions")} onclick={() => (open = "reactions")} />
    {/if}
    <div class="marked">
      <IconButton icon="menu" label={t("app-menu")} onclick={() => (open = "menu")} />
      {#if playing && table.snapshot.standing_order}<i>{t("app-order-on")}</i>{/if}
      <div role="status">
        {#if votes}<b>
            {t("app-stop-asked", { count: votes, needed: table.snapshot.stop_votes_needed ?? 0 })}
          </b>{/if}
      </div>
    </div>
  </div>
</header>

{#if open === "menu"}
  <Lazy
    load={() => import("./Menu.svelte")}
    props={{ table, onclose, onstrangers: () => (open = "strangers") }}
    words={["guests", "talk", "strangers", tournament ? "tournaments" : "daily"]}
    ongiveup={onclose}
  />
{:else if open === "strangers"}
  <Lazy
    load={() => import("../strangers/StrangersSheet.svelte")}
    props={{ table, onclose }}
    ongiveup={onclose}
  />
{:else if open === "log"}
  <Lazy load={() => import("./Log.svelte")} props={{ table, game, onclose }} ongiveup={onclose} />
{:else if open === "reactions"}
  <Lazy
    load={() => import("../reactions/Picker.svelte")}
    props={{ table, onclose }}
    words={["talk"]}
    ongiveup={onclose}
  />
{/if}

<style>
  header {
    --column: 900px;
    display: flex;
    flex: none;
    align-items: center;
    flex-wrap: wrap;
    min-height: var(--touch);
  }
  .tools {
    display: flex;
    margin-left: auto;
  }
  .title {
    display: flex;
    flex: 1 1 5.5rem;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    min-width: 0;
    padding-left: 2px;
  }
  h1 {
    font-size: clamp(0.875rem, 4.4vmin, 1.125rem);
  }
  .playing h1 {
    font-size: clamp(0.75rem, 3.8vmin, 1.0625rem);
  }
  small {
    font-size: 0.75rem;
  }
  .marked {
    position: relative;
  }
  i {
    position: absolute;
    inset: auto 0 0 auto;
    min-width: 100%;
    border-radius: 6px;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 0.75rem/1 var(--display);
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }
  b {
    position: absolute;
    z-index: 22;
    top: 44px;
    right: 4px;
    padding: 1px 8px;
    border-radius: 10px 2px 10px 10px;
    background: var(--danger);
    color: var(--danger-soft);
    font-size: 0.75rem;
    white-space: nowrap;
    pointer-events: none;
  }
  /* Beside the table there is room for the buttons alone, so the title goes above them. */
  @media (orientation: landscape) and (max-height: 520px) and (max-width: 760px) {
    .playing .title {
      flex-basis: 100%;
      justify-content: center;
      order: -1;
      padding-top: 2px;
    }
  }
</style>
