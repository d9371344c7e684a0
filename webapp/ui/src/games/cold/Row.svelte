<!-- The point cards on offer. In the sharing, one tap takes one. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import type { ColdTable } from "./cold";

  const MOST_LAID_OUT = 6;

  let { table }: { table: ColdTable } = $props();

  // A row that nobody shared can outgrow the screen, and then equal cards are stacked.
  const stacks = $derived.by(() => {
    const { row } = table.view;
    if (row.length <= MOST_LAID_OUT) return row.map((points) => ({ points, count: 1 }));
    return row
      .filter((points, place) => row.indexOf(points) === place)
      .map((points) => ({ points, count: row.filter((other) => other === points).length }));
  });
</script>

<div role="group" aria-label={t("app-cold-row")}>
  {#each stacks as { points, count }, place (place)}
    {const move = $derived(table.legal.find((legal) => legal.type === "take" && legal.points === points))}
    <button
      class="option"
      data-points={points}
      disabled={!move}
      aria-label={t("app-cold-score", { count: points }) + (count > 1 ? ` ×${count}` : "")}
      onclick={() => move && table.play(move)}
    >
      <b>{points}</b>
      {#if count > 1}<small>×{count}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: center;
    gap: var(--gap);
    height: clamp(52px, 9vh, 76px);
  }
  button {
    display: grid;
    flex: 0 1 56px;
    place-content: center;
    border-color: transparent;
    background: var(--fire-soft);
    color: var(--fire);
    line-height: 1.1;
  }
  button:enabled {
    border-color: var(--fire);
    background: var(--fire);
    color: var(--surface);
  }
  b {
    font-size: 21px;
  }
</style>
