<!-- The table and everything on it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { onNews } from "../../table/motion.svelte";
  import { t } from "../../words/words.svelte";
  import Cloth from "./Cloth.svelte";
  import { type ColdTable, ownAim } from "./cold";
  import { layOut } from "./layout";
  import { lastOutcome, verdictOn } from "./outcome";
  import Portrait from "./Portrait.svelte";
  import Row from "./Row.svelte";
  import Seat from "./Seat.svelte";
  import { DUEL_MS, show } from "./show";
  import Wands from "./Wands.svelte";

  let { table }: { table: ColdTable } = $props();

  let width = $state(304);
  let height = $state(340);
  const layout = $derived(layOut(width, height, table.seats));
  const { phase, round, players, steward, own } = $derived(table.view);
  const ownTarget = $derived(phase === "aim" ? ownAim(table).target : undefined);

  // The last outcome stays into the next round, until this person turns to aiming.
  const outcome = $derived(phase === "stance" || ownTarget !== undefined ? null : lastOutcome(table.events));
  const ownVerdict = $derived(phase === "aim" && outcome && own && verdictOn(outcome.duel, own.seat));

  let duelling = $state(false);
  let duelTimer = 0;
  const replay = $derived(duelling && !table.sent ? outcome : null);
  const duel = $derived(phase === "sharing" ? outcome?.duel : replay?.duel);
  const targets = $derived(
    replay?.targets ??
      players.map(({ target }, seat) => {
        if (phase === "stance") return target;
        return seat === own?.seat ? (ownTarget ?? null) : null;
      }),
  );

  onNews(
    () => table,
    (news, stage) => {
      show(news, stage, table);
      if (!news.some(({ type }) => type === "duel")) return;
      duelling = true;
      clearTimeout(duelTimer);
      duelTimer = window.setTimeout(() => (duelling = false), DUEL_MS);
    },
  );
  onDestroy(() => clearTimeout(duelTimer));
</script>

<div
  class="arena"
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
  {#key round}<Row {table} dimmed={!!replay} />{/key}
  <Wands {table} {layout} {targets} duel={replay?.duel} />
  <div class="counting" data-spot="counting" aria-hidden="true">
    <Portrait look={table.snapshot.players[steward].look} />
    <p>
      {#each [0, 1, 2] as beat (beat)}<b data-spot="count-{beat}">{beat + 1}</b>{/each}
    </p>
  </div>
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
  .counting {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    opacity: 0;
    pointer-events: none;
  }
  b {
    display: inline-block;
    padding: 0 0.12em;
    color: #ffd45e;
    font: 800 calc(var(--portrait) * 0.8) / 1.1 var(--display, ui-rounded, system-ui);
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
