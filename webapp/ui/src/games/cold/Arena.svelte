<!-- The table and everything on it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { onNews } from "../../table/motion.svelte";
  import { shortHash } from "../../table/seen-hashes";
  import { t } from "../../words/words.svelte";
  import Cloth from "./Cloth.svelte";
  import { type ColdTable, ownAim } from "./cold";
  import { isDuelStep, openAim } from "./face-up";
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
  const layout = $derived(layOut(width, height, table.seats, table.replayed !== null));
  const { phase, round, players, steward, own } = $derived(table.view);
  const ownTarget = $derived(phase === "aim" ? ownAim(table).target : undefined);
  const aiming = $derived(
    ownTarget !== undefined || (phase === "aim" && table.replayed?.reveal.players.some(({ aim }) => aim)),
  );

  // The last outcome stays into the next round, until aiming begins.
  const outcome = $derived(phase === "stance" || aiming ? null : lastOutcome(table.events));
  const ownVerdict = $derived(phase === "aim" && outcome && own && verdictOn(outcome.duel, own.seat));

  let duelling = $state(false);
  let duelTimer = 0;
  const showdown = $derived((table.replayed ? isDuelStep(table) : duelling && !table.sent) ? outcome : null);
  const duel = $derived(phase === "sharing" ? outcome?.duel : showdown?.duel);
  const targets = $derived(
    showdown?.targets ??
      players.map(({ target }, seat) => {
        if (phase === "stance") return target;
        if (phase === "aim" && table.replayed) return openAim(table, seat)?.target ?? null;
        return seat === own?.seat ? (ownTarget ?? null) : null;
      }),
  );
  const rowAside = $derived(
    phase === "stance" || (table.replayed !== null && targets.some((target) => target !== null)),
  );
  const hash = $derived(round === 1 && phase === "aim" && !table.replayed && shortHash(table));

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
  {#key round}<Row {table} aside={rowAside} dimmed={!!showdown && !table.replayed} />{/key}
  <Wands {table} {layout} {targets} duel={showdown?.duel} />
  <div class="counting" data-spot="counting" aria-hidden="true">
    <Portrait look={table.snapshot.players[steward].look} />
    <p>
      {#each [0, 1, 2] as beat (beat)}<b data-spot="count-{beat}">{beat + 1}</b>{/each}
    </p>
  </div>
  {#if ownVerdict && ownVerdict !== "share"}<p class="recap">{t(`app-cold-recap-${ownVerdict}`)}</p>{/if}
  {#if hash}<p class="recap hash">{hash}</p>{/if}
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
  .hash {
    right: 0;
    left: auto;
    width: min-content;
    text-align: center;
  }
</style>
