<script lang="ts">
  import { onMount } from "svelte";
  import ShareDaily from "../daily/ShareDaily.svelte";
  import Standing from "../daily/Standing.svelte";
  import type { Game } from "../games/game";
  import NextGame from "../guests/NextGame.svelte";
  import Waiting from "../guests/Waiting.svelte";
  import { starting } from "../home/starting.svelte";
  import { cue } from "../kit/feedback";
  import Icon from "../kit/Icon.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import { climbOn } from "../ladder/climb";
  import StepResult from "../ladder/StepResult.svelte";
  import GroupOffer from "../offers/GroupOffer.svelte";
  import { markLearned, offerOf } from "../platform/account.svelte";
  import {
    goBackFrom,
    openDaily,
    openReplay,
    openReview,
    openTable,
    openTournament,
  } from "../platform/route.svelte";
  import Chronicle from "../replay/Chronicle.svelte";
  import ShareResult from "../share/ShareResult.svelte";
  import { canSay, t } from "../words/words.svelte";
  import Confetti from "./Confetti.svelte";
  import DealCheck from "./DealCheck.svelte";
  import NewTableButton from "./NewTableButton.svelte";
  import { verdictOf, winnersOf } from "./placings";
  import Podium from "./Podium.svelte";
  import ResultBar from "./ResultBar.svelte";
  import SeriesScore from "./SeriesScore.svelte";
  import type { Table } from "./table.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  const { you, placings, why_placed, rematch_code, tournament, daily, retry_of } = $derived(table.snapshot);
  const id = $derived(table.snapshot.game);
  const ladder = $derived(offerOf(id)?.ladder);
  /** With a friend in a rival's seat it is an ordinary game. */
  const step = $derived(ladder && table.isAlone ? table.snapshot.ladder_step : null);
  const winners = $derived(winnersOf(table.snapshot));
  const won = $derived(you !== null && winners.includes(you));
  const headline = $derived(
    won && winners.length === 1 ? t("app-you-win") : verdictOf(table.snapshot, table.nameOf),
  );

  const title = $derived(`app-${id}-title`);

  onMount(() => {
    if (table.me) markLearned(id);
    if (won) cue("win");
  });

  let rematch = $state<"unasked" | "asked" | "answered">("unasked");

  const isGoingOn = $derived(rematch !== "unasked" || starting.busy);
  const onward = $derived.by(() => {
    if (!step) return rematch_code ? "app-join-rematch" : "app-rematch";
    if (!won) return "app-retry";
    return step === ladder?.steps.length ? "app-ladder-again" : "app-ladder-next";
  });

  async function playAgain() {
    if (step) return climbOn(id, won ? step : 0);
    rematch = "asked";
    const isSeated = await table.send({ type: "rematch" });
    // A rematch that has started, filled or closed says so itself, and offers a way on.
    rematch = isSeated || (rematch_code && !table.isKeptOut) ? "answered" : "unasked";
  }

  // The answer and the snapshot that names the new table come in either order.
  $effect(() => {
    if (rematch === "answered" && rematch_code) openTable(rematch_code, true);
  });
</script>

<div class="result">
  <ResultBar {table} />
  <div class="verdict column">
    <h2 tabindex="-1" data-prompt>{headline}</h2>
    {#if why_placed}<p data-why>{why_placed}</p>{/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scrolls" tabindex="0">
    {#if won && canSay(title)}<p class="title">{t(title)}</p>{/if}
    {#if placings}<Podium {table} {game} {placings} />{/if}
    {#if tournament}
      <Lazy
        load={() => import("../tournaments/Earned.svelte")}
        props={{ code: tournament, table: table.code }}
        words={["tournaments"]}
      />
    {:else if daily && table.me}
      <Standing game={id} day={daily} />
    {:else if step && ladder}
      <StepResult steps={ladder.steps.length} {step} {won} />
    {:else if retry_of}
      <p class="muted" style:text-align="center">{t("app-uncounted-text")}</p>
    {/if}
    <SeriesScore {table} />
    {#if !tournament && !daily && !retry_of && !table.mayReport}<GroupOffer {table} />{/if}
    <Chronicle {table} {game} />
  </div>
  <footer class="column stack">
    {#if table.me}<Waiting {table} />{:else if !daily}<NextGame {table} />{/if}
    <div class="looks buttons">
      {#if table.me && !retry_of}
        <button class="button" onclick={() => openReview(table.code)}>
          <Icon name="hint" />{t("app-review")}
        </button>
      {/if}
      <button class="button" onclick={() => openReplay(table.code)}>
        <Icon name="play" filled />{t("app-replay")}
      </button>
      <DealCheck code={table.code} end={table.snapshot} events={table.events} {game}>
        {#snippet unlessFailed()}
          {#if !daily && !retry_of}<ShareResult code={table.code} />{/if}
        {/snippet}
      </DealCheck>
    </div>
    {#if tournament}
      <button class="button primary" onclick={() => openTournament(tournament)}>{t("app-standings")}</button>
    {:else if daily && table.me}
      <ShareDaily game={id} day={daily} />
    {:else if daily}
      <button class="button primary" onclick={() => openDaily(id)}>{t("app-daily")}</button>
    {:else if retry_of}
      <button class="button primary" onclick={() => goBackFrom(table.snapshot)}>
        {t("app-back-to-review")}
      </button>
    {:else if table.me}
      <button class="button primary" disabled={isGoingOn} onclick={playAgain}>
        {t(onward)}
      </button>
    {:else if rematch_code}
      <button class="button primary" onclick={() => openTable(rematch_code, true)}>
        {t("app-join-rematch")}
      </button>
    {:else}
      <NewTableButton {table} />
    {/if}
  </footer>
</div>
{#if won}<Confetti />{/if}

<style>
  .result {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .verdict {
    padding: 0 12px;
    text-align: center;
  }
  h2 {
    font-size: clamp(1.25rem, min(6.2vw, 3.3vh), 2rem);
    overflow-wrap: anywhere;
  }
  [data-why] {
    margin-top: 2px;
    font-size: clamp(0.8125rem, 1.9vh, 1rem);
    line-height: 1.2;
  }
  .scrolls {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding-bottom: 4px;
  }
  .title {
    align-self: center;
    padding: 3px 18px;
    background: var(--gold);
    color: var(--ink);
    font: 800 0.8125rem / 1.15 var(--display);
    text-align: center;
    clip-path: polygon(0 0, 100% 0, calc(100% - 10px) 50%, 100% 100%, 0 100%, 10px 50%);
  }
  footer {
    gap: 6px;
    padding: 6px 12px 10px;
    text-align: center;
  }
  footer > :global(.button) {
    min-height: clamp(48px, 6.5vh, 56px);
    font-size: 1.0625rem;
  }
  .looks {
    flex-wrap: wrap;
    gap: 6px;
  }
  .looks > :global(button) {
    flex: auto;
    gap: 3px;
    padding-inline: 4px;
    font-size: clamp(0.8125rem, 3.6vmin, 0.9375rem);
  }
  @media (min-width: 720px) and (min-height: 760px) {
    footer {
      margin-bottom: 8vh;
    }
  }
  /* On its side, a phone gives the podium its whole height. */
  @media (orientation: landscape) and (max-height: 520px) {
    .result {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 4fr) minmax(0, 5fr);
    }
    .scrolls {
      grid-area: 1 / 2 / -1;
    }
    .verdict {
      overflow-y: auto;
    }
  }
  :global([data-large-text]) .result {
    display: flex;
    flex: 1 0 auto;
  }
</style>
