<!-- The table and everything on it. -->
<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import { onNews } from "../../table/motion.svelte";
  import { tempoOf } from "../../table/tempo";
  import { t } from "../../words/words.svelte";
  import Cloth from "./Cloth.svelte";
  import { type ColdTable, ownAim } from "./cold";
  import { isDuelStep, openAim } from "./face-up";
  import Herald from "./Herald.svelte";
  import { layOut } from "./layout";
  import { lastOutcome, verdictOn } from "./outcome";
  import Row from "./Row.svelte";
  import Seat from "./Seat.svelte";
  import { CALL_MS, countMs, DUEL_MS, show } from "./show";
  import Wands from "./Wands.svelte";

  let { table }: { table: ColdTable } = $props();

  let width = $state(304);
  let height = $state(340);
  const layout = $derived(layOut(width, height, table.seats, table.replayed !== null));
  const { phase, round, players, own } = $derived(table.view);
  const ownTarget = $derived(phase === "aim" ? ownAim(table).target : undefined);
  const aiming = $derived(
    ownTarget !== undefined || (phase === "aim" && table.replayed?.reveal.players.some(({ aim }) => aim)),
  );

  // The last outcome stays into the next round, until aiming begins.
  const outcome = $derived(phase === "stance" || aiming ? null : lastOutcome(table.events));
  const ownVerdict = $derived(phase === "aim" && outcome && own && verdictOn(outcome.duel, own.seat));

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
  const wandsUp = $derived(
    phase === "stance" || (table.replayed !== null && targets.some((target) => target !== null)),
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
  class="arena"
  data-table
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--portrait="{layout.size}px"
  style:--plate="{layout.plate}px"
  style:--card="{layout.card}px"
>
  <Cloth {layout} />
  {#each table.seats as seat (seat)}
    <Seat {table} {seat} {layout} {outcome} {duel} pointing={targets[seat] !== null} />
  {/each}
  {#key round}<Row {table} stacked={wandsUp} dimmed={!!showdown && !table.replayed} />{/key}
  <Wands {table} {layout} {targets} duel={showdown?.duel} />
  {#if moment === "count" || (moment === "call" && !aiming)}<Herald {table} says={moment} />{/if}
  {#if beginning}<p class="unseen">{t("app-cold-call")}</p>{/if}
  {#if ownVerdict && ownVerdict !== "share"}<p class="recap">{t(`app-cold-recap-${ownVerdict}`)}</p>{/if}
</div>

<style>
  .arena {
    /* The cloth is dark in both themes. */
    --suggestion: #7dffb0;
    position: relative;
    z-index: 0;
    flex: 1;
    min-height: 320px;
  }
  .recap {
    position: absolute;
    bottom: 0;
    left: 0;
    max-width: min(150px, 50% - var(--plate) / 2 - 2px);
    padding: 3px 6px;
    border-radius: 10px;
    background: var(--surface);
    color: var(--muted);
    font-size: calc(var(--portrait) * 0.07 + 7.5px);
    line-height: 1.1;
  }
</style>
