<!-- The table and everything on it. -->
<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import { onNews } from "../../table/motion.svelte";
  import type { Size } from "../../table/Room.svelte";
  import { tempoOf } from "../../table/tempo";
  import Cloth from "./Cloth.svelte";
  import { type ColdTable, ownAim } from "./cold";
  import { isDuelStep, openAim } from "./face-up";
  import StewardCall from "./StewardCall.svelte";
  import { layOut } from "./layout";
  import { lastOutcome } from "./outcome";
  import Row from "./Row.svelte";
  import Seat from "./Seat.svelte";
  import { CALL_MS, countMs, DUEL_MS, show } from "./show";
  import Wands from "./Wands.svelte";

  let { table, size }: { table: ColdTable; size: Size } = $props();

  const { isList } = $derived(size);
  const layout = $derived(layOut(size, table.seats, table.replayed !== null));
  const { phase, round, players, own } = $derived(table.view);
  const ownTarget = $derived(phase === "aim" ? ownAim(table).target : undefined);
  const aiming = $derived(
    ownTarget !== undefined || (phase === "aim" && table.replayed?.reveal.players.some(({ aim }) => aim)),
  );

  // The last outcome stays into the next round, until aiming begins.
  const outcome = $derived(phase === "stance" || aiming ? null : lastOutcome(table.events));

  /** What is on show for a moment. None of it holds up a move. */
  let moment = $state<"call" | "count" | "duel" | null>(null);
  let timer = 0;
  function showFor(ms: number, shown: typeof moment) {
    moment = shown;
    clearTimeout(timer);
    timer = window.setTimeout(() => (moment = null), ms / tempoOf(table.snapshot));
  }

  const showdown = $derived(
    (table.replayed ? isDuelStep(table) : moment === "duel" && !table.sent) ? outcome : null,
  );
  const duel = $derived(phase === "sharing" ? outcome?.duel : showdown?.duel);
  const targets = $derived(
    showdown?.targets ??
      players.map(({ target }, seat) => {
        if (phase === "stance") return target;
        if (phase === "aim" && table.replayed) return openAim(table, seat)?.target ?? null;
        return seat === own?.seat ? (ownTarget ?? null) : null;
      }),
  );
  const beginning = $derived(round === 1 && phase === "aim" && !table.replayed);

  onNews(
    () => table,
    (news, stage) => {
      show(news, stage, table);
      if (news.some(({ type }) => type === "duel")) showFor(DUEL_MS, "duel");
      else if (news.some(({ type }) => type === "wands_shown") && !table.replayed)
        showFor(countMs(), "count");
    },
  );
  onMount(() => {
    if (beginning) showFor(CALL_MS, "call");
  });
  onDestroy(() => clearTimeout(timer));
</script>

<div
  class={{ list: isList }}
  style:--portrait={isList ? "2rem" : `${layout.size}px`}
  style:--plate="{layout.plate}px"
  style:--card={isList ? "min(2.75rem, 26vw)" : `${layout.card}px`}
>
  {#if !isList}<Cloth {layout} />{/if}
  {#each table.seats as seat (seat)}
    <!-- Once the duel has been shown, only this person's own lot stays on the table. -->
    {const told = $derived(phase !== "aim" || showdown || seat === own?.seat ? outcome : null)}
    <Seat
      {table}
      {seat}
      layout={isList ? null : layout}
      outcome={told}
      {duel}
      pointing={targets[seat] !== null}
    />
  {/each}
  <Row {table} {isList} dimmed={!!showdown && !table.replayed && !isList} />
  {#if !isList}
    <Wands {table} {layout} {targets} duel={showdown?.duel} />
    {#if moment === "count" || (moment === "call" && !aiming)}<StewardCall {table} says={moment} />{/if}
  {/if}
</div>

<style>
  div:not(.list) {
    /* The cloth is dark in both themes. */
    --suggestion: #7dffb0;
    position: absolute;
    inset: 0;
  }
  .list {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: 6px;
    padding: 4px 0;
  }
</style>
