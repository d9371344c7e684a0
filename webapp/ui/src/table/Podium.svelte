<!-- The final standings: the first three on steps, and the rest below. With no winner there are no steps. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import { text } from "../platform/text-size.svelte";
  import type { Placing } from "../wire";
  import { t } from "../words/words.svelte";
  import Crown from "./Crown.svelte";
  import { rankingOf } from "./placings";
  import PlayerName from "./PlayerName.svelte";
  import type { Table } from "./table.svelte";

  const STEPS = 3;

  let { table, game, placings }: { table: Table; game: Game; placings: Placing[] } = $props();

  const anybodyWon = $derived(placings.some(({ won }) => won));
  const hasSteps = $derived(anybodyWon && !text.isLarge);
  /** The score alone does not account for the place. */
  const misleads = ({ score, place }: Placing) =>
    !anybodyWon ||
    placings.some(
      (other) =>
        !other.left &&
        (other.place < place ? other.score <= score : other.place > place && other.score === score),
    );

  function showIfOwn(row: HTMLElement): void {
    // With large text the whole screen scrolls, and its top says the same in words.
    const list = row.closest(".scrolls");
    if (!list || !row.dataset.own) return;
    list.scrollTop += Math.max(
      0,
      row.getBoundingClientRect().bottom + 4 - list.getBoundingClientRect().bottom,
    );
  }
</script>

<ol data-podium>
  {#each rankingOf(table.snapshot) as seat, index (seat)}
    {const { look, name } = $derived(table.snapshot.players[seat])}
    {const { place, score, won, left } = $derived(placings[seat])}
    {const remark = $derived(
      left ? t("app-profile-left") : misleads(placings[seat]) && game.remark?.(table.view, seat),
    )}
    <li
      class={hasSteps && index < STEPS && !left ? "step" : "row"}
      data-place={place}
      data-own={seat === table.snapshot.you || undefined}
      {@attach showIfOwn}
    >
      <span class="face" data-seat={seat}>
        {#if won}<Crown label={t("app-winner")} />{/if}
        <game.Portrait {look} {name} />
      </span>
      <span class="who">
        <PlayerName {table} {seat} />
        {#if remark}<small>{remark}</small>{/if}
      </span>
      <span class="block">
        {#if anybodyWon}<b class="place">{place}</b>{/if}
        <span class="score">{t(`app-${table.snapshot.game}-score`, { count: score })}</span>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 5px 4px;
  }
  .face {
    position: relative;
    display: grid;
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    max-width: 100%;
  }
  small {
    font-size: 0.75rem;
    line-height: 1.1;
  }
  .score {
    font: 800 clamp(0.8125rem, 3.6vmin, 0.875rem)/1.1 var(--display);
  }
  .step {
    --portrait: clamp(44px, 7vh, 68px);
    --rise: 0px;
    --metal: #e8b088;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 3px;
    width: calc(33.3% - 3px);
    font-size: 0.8125rem;
    text-align: center;
    animation: pop 0.5s backwards;
  }
  .step:first-child {
    animation-delay: 0.3s;
  }
  .step:nth-child(2) {
    order: -1;
    animation-delay: 0.15s;
  }
  .step[data-place="1"] {
    --portrait: clamp(56px, 9.5vh, 92px);
    --rise: 3vh;
    --metal: var(--gold);
    padding-top: calc(var(--portrait) * 0.28);
  }
  .step[data-place="2"] {
    --rise: 1.4vh;
    --metal: #d5dce8;
  }
  .step .block {
    display: grid;
    align-content: center;
    width: 100%;
    min-height: calc(clamp(48px, 6.6vh, 70px) + var(--rise));
    border-radius: 12px 12px 4px 4px;
    background: var(--metal);
    box-shadow:
      inset 0 6px 0 #fff6,
      inset 0 -4px 0 #0002;
    color: var(--ink);
  }
  .step .place {
    font: 800 clamp(1.25rem, 3.2vh, 1.875rem) / 1 var(--display);
  }
  .row {
    --portrait: 32px;
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: clamp(36px, 4.8vh, 48px);
    padding: 2px 12px 2px 8px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .row[data-own] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .row .who {
    flex: 1;
  }
  :global([data-large-text]) .row {
    flex-wrap: wrap;
  }
  :global([data-large-text]) .row .who {
    flex-basis: 100%;
    order: 1;
  }
  .row .block {
    display: contents;
  }
  .row .place {
    order: -1;
    min-width: 1ch;
    color: var(--muted);
    text-align: center;
  }
</style>
