<!-- The steward speaks, for a moment: the call to begin, or the count of three. Taps go through. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import type { ColdTable } from "./cold";
  import Portrait from "./Portrait.svelte";

  let { table, says }: { table: ColdTable; says: "call" | "count" } = $props();

  const { look } = $derived(table.snapshot.players[table.view.steward]);
</script>

<div data-steward-call={says} inert>
  <Portrait {look} />
  <p>
    {#if says === "call"}
      {t("app-cold-call")}
    {:else}
      {#each [0, 1, 2] as beat (beat)}<b data-spot="count-{beat}">{t(`app-cold-count-${beat + 1}`)}</b>{/each}
    {/if}
  </p>
  {#if says === "call"}<small>{t("app-cold-goal")}</small>{/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    top: 50%;
    left: 50%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: calc(var(--card) * 3.6);
    padding: 8px 6px;
    border-radius: 18px;
    background: #fff6e3;
    box-shadow:
      0 0 0 3px #ffc93f,
      0 6px 24px #04182899;
    color: #33261f;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
  small {
    font-size: 0.75rem;
    text-align: center;
  }
  p {
    font: 800 calc(var(--card) * 0.31) / 1.15 var(--display);
    text-align: center;
  }
  b {
    display: inline-block;
    padding: 0 0.12em;
  }
  b:last-child {
    color: #b8203a;
  }
</style>
