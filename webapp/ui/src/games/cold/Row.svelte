<!-- The gifts on offer. In the sharing, one tap takes one. While wands are up equal ones are stacked, to hide less of them. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { type ColdTable, isAdvised, play, refuse, whyNotNow } from "./cold";
  import { slotsOf } from "./slots";

  let { table, stacked, dimmed }: { table: ColdTable; stacked: boolean; dimmed: boolean } = $props();

  let tapped = $state<number[]>([]);
  const taken = $derived(
    table.events
      .slice(table.events.map(({ type }) => type).lastIndexOf("row_dealt") + 1)
      .flatMap((event) => (event.type === "took" ? [event.points] : [])),
  );
  const slots = $derived(slotsOf(table.view.row, taken, tapped, stacked));
  const lifted = $derived(table.sent?.type === "take" ? tapped[0] : null);
  /** The slot that the next card of this value leaves from. */
  const nextOf = (points: number) =>
    [...tapped, ...slots.keys()].find((place) => slots[place]?.count && slots[place].points === points);
</script>

<div role="group" class={{ stacked, dimmed }} aria-label={t("app-cold-row")}>
  {#each slots as { points, count }, place (`${place}-${points}`)}
    {const move = $derived(table.legal.find((legal) => legal.type === "take" && legal.points === points))}
    {const next = $derived(nextOf(points) === place)}
    {const suggested = $derived(next && isAdvised(table, move))}
    {const label = $derived(t("app-cold-score", { count: points }) + (count > 1 ? ` ×${count}` : ""))}
    {#snippet gift()}
      <Card face={points} spot={next ? `gift-${points}` : undefined} />
      {#if count > 1}<small aria-hidden="true">×{count}</small>{/if}
    {/snippet}
    {#if !count}
      <span class="gap"></span>
    {:else if stacked || table.replayed}
      <span role="img" class={{ stack: count > 1 }} aria-label={label}>{@render gift()}</span>
    {:else}
      <button
        class={{ suggested, stack: count > 1, lifted: lifted === place }}
        data-spot="slot-{place}"
        data-points={move && points}
        data-suggested={suggested || undefined}
        tabindex={move ? 0 : -1}
        aria-disabled={!move}
        onclick={() => {
          if (!move) return refuse(whyNotNow(table));
          tapped = [place, ...tapped];
          play(table, move);
        }}
      >
        <span class="unseen">{label}</span>
        {@render gift()}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--card) * 0.08);
    width: calc(var(--card) * 3.2);
    transform: translate(-50%, -50%);
  }
  div > * {
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: 10% / 7%;
  }
  /* Over the wands, whose two ends tell all. */
  .stacked {
    z-index: 3;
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
  [data-points] {
    box-shadow:
      0 0 0 2px #ffc93f,
      0 0 12px 2px #ffc93f99;
  }
  .lifted {
    z-index: 1;
    box-shadow: 0 0 0 3px #ffc93f;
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
    font-size: max(11px, var(--card) * 0.27);
    font-weight: 800;
  }
  @media (prefers-reduced-motion: no-preference) {
    div:not(.dimmed) {
      transition: opacity 0.3s;
    }
    button {
      transition: transform 0.1s;
    }
  }
</style>
