<!-- The gifts on offer, equal ones in a stack. In the sharing, one tap takes one. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { type ColdTable, isAdvised, play, refuse, whyNotNow } from "./cold";

  let { table, isList, dimmed }: { table: ColdTable; isList: boolean; dimmed: boolean } = $props();

  const { row, phase } = $derived(table.view);
  const taken = $derived(
    table.events
      .slice(table.events.map(({ type }) => type).lastIndexOf("row_dealt") + 1)
      .flatMap((event) => (event.type === "took" ? [event.points] : [])),
  );
  // A stack that is used up leaves a gap, so that nothing moves under a finger.
  const values = $derived([...new Set([...row, ...taken])].sort((one, other) => other - one));
</script>

<div role="group" class={{ centred: !isList, dimmed }} aria-label={t("app-cold-row")}>
  {#each values as points, place (points)}
    {const count = $derived(row.filter((other) => other === points).length)}
    {const move = $derived(table.legal.find((legal) => legal.type === "take" && legal.points === points))}
    {const suggested = $derived(isAdvised(table, move))}
    {#snippet gift()}
      <span class="unseen">{t("app-cold-score", { count: points })}{count > 1 ? ` ×${count}` : ""}</span>
      <Card face={points} spot="gift-{points}" />
      {#if count > 1 && !dimmed}<small aria-hidden="true">×{count}</small>{/if}
    {/snippet}
    {#if !count}
      <span class="gap"></span>
    {:else if phase !== "sharing" || table.replayed}
      <span class={{ stack: count > 1 }} data-spot="slot-{place}">{@render gift()}</span>
    {:else}
      <button
        class={{
          suggested,
          stack: count > 1,
          lifted: table.sent?.type === "take" && table.sent.points === points,
        }}
        data-points={move && points}
        data-suggested={suggested || undefined}
        aria-keyshortcuts={String(place + 1)}
        aria-disabled={!move}
        onclick={() => (move ? play(table, move) : refuse(whyNotNow(table)))}
      >
        {@render gift()}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    justify-content: center;
    gap: calc(var(--card) * 0.08);
    padding: 6px 0;
  }
  /* Over the wands, whose two ends tell all. */
  .centred {
    position: absolute;
    z-index: 3;
    top: 50%;
    left: 50%;
    transform: translate(-50%, -50%);
  }
  div > * {
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: 10% / 7%;
  }
  .dimmed {
    opacity: 0.12;
  }
  .gap {
    background: #04182826;
  }
  .stack {
    box-shadow:
      0 3px 0 #d9c9a6,
      0 5px 0 #b3a27e;
  }
  [data-points],
  .lifted {
    box-shadow:
      0 0 0 2px #ffc93f,
      0 0 12px 2px #ffc93f99;
  }
  .lifted {
    z-index: 1;
    transform: translateY(-8px) scale(1.15);
  }
  small {
    position: absolute;
    right: -2px;
    bottom: -6px;
    padding: 0 4px;
    border-radius: 1em;
    background: #33261f;
    color: #fff6e3;
    font-size: max(0.75rem, var(--card) * 0.27);
    font-weight: 800;
  }
</style>
