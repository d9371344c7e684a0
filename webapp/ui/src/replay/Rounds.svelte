<!-- The race for the lead, and under it what each round gave or cost each player. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import { text } from "../platform/text-size.svelte";
  import { rankingOf } from "../table/placings";
  import type { Replay } from "../wire";
  import { t } from "../words/words.svelte";
  import { LINES } from "./lines";
  import { eventsOf } from "./playback.svelte";

  const MARGIN = 6;

  let { replay, game }: { replay: Replay; game: Game } = $props();

  let [width, height] = $state([240, 80]);
  const { steps, end } = $derived(replay);
  // The move that ends a round also begins the next.
  const starts = $derived(
    steps.flatMap(({ round }, index) => (round > (steps[index - 1]?.round ?? 0) ? [index] : [])),
  );
  const bounds = $derived([...starts, steps.length - 1]);
  const scores = $derived(
    bounds.map((index) =>
      steps[index].scores.map((score) => (index ? score : (game.startingScore ?? score))),
    ),
  );
  const top = $derived(Math.max(1, ...scores.flat()));
  const ranking = $derived(rankingOf(end));

  /** Three digits fill a cell, and leave no room for a plus. */
  const signed = (change: number) => (change < 0 ? `−${-change}` : change < 100 ? `+${change}` : change);

  /** A round's score stands over the middle of its column. */
  const x = (round: number) => (Math.max(0, round - 0.5) / starts.length) * width;
  const y = (round: number, seat: number) =>
    height - MARGIN - (scores[round][seat] / top) * (height - 2 * MARGIN);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (with large text the keyboard must be able to scroll it) -->
<section
  class="panel"
  data-rounds
  data-sideways={text.isLarge || undefined}
  tabindex={text.isLarge ? 0 : undefined}
>
  <h3>{t("app-result-rounds")}</h3>
  <div bind:clientWidth={width} bind:clientHeight={height}>
    <svg aria-hidden="true">
      {#each [...ranking].reverse() as seat (seat)}
        {const { look } = $derived(end.players[seat])}
        <polyline
          points={scores.map((_, round) => `${x(round)},${y(round, seat)}`).join(" ")}
          stroke="var(--line-{look})"
          stroke-width={end.placings?.[seat].won ? 3.5 : 2}
        />
        {#each starts, index (index)}
          <path
            d={LINES[look].mark}
            fill="var(--line-{look})"
            transform="translate({x(index + 1)} {y(index + 1, seat)}) scale(0.8)"
          />
        {/each}
      {/each}
    </svg>
  </div>
  <table>
    <thead>
      <tr>
        <td class="who"></td>
        {#each starts, index (index)}
          <th scope="col" aria-label={t("app-round", { round: index + 1 })}>{index + 1}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each ranking as seat (seat)}
        {const { look, name } = $derived(end.players[seat])}
        <tr>
          <th scope="row">
            <span>
              <game.Portrait {look} {name} /><span class="unseen">{name}</span>
              <svg viewBox="-6 -6 12 12" aria-hidden="true">
                <path d={LINES[look].mark} fill="var(--line-{look})" />
              </svg>
            </span>
          </th>
          {#each starts as start, index (index)}
            {const change = $derived(scores[index + 1][seat] - scores[index][seat])}
            <td class={{ gain: change > 0, loss: change < 0 }}>
              {#if change}
                {signed(change)}
              {:else if game.Setback}
                <game.Setback events={eventsOf(steps.slice(start + 1, bounds[index + 1] + 1))} {seat} />
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    --portrait: 22px;
    --who: 36px;
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    max-height: 25rem;
    padding: 6px;
    border-radius: var(--radius);
    animation: pop 0.4s;
  }
  /* A table of numbers cannot wrap, so it scrolls sideways. */
  :global([data-large-text]) section {
    flex: none;
    overflow-x: auto;
  }
  :global([data-large-text]) :is(div, table) {
    min-width: 17rem;
  }
  h3 {
    padding-left: 4px;
    color: var(--muted);
    font-size: 0.8125rem;
  }
  div {
    position: relative;
    flex: 1 0 52px;
    margin-left: var(--who);
  }
  div svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
  }
  table {
    width: 100%;
    border-spacing: 1px 2px;
    font: 800 clamp(0.75rem, 3.2vw, 0.8125rem) var(--display);
    letter-spacing: -0.05em;
    table-layout: fixed;
    text-align: center;
  }
  thead {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .who {
    width: var(--who);
  }
  th > span {
    display: flex;
    align-items: center;
  }
  th svg {
    width: 12px;
  }
  tbody td {
    border-radius: 6px;
    background: var(--sunken);
  }
  td.gain {
    background: var(--gold);
    color: var(--ink);
  }
  td.loss {
    background: #c81e2c;
    color: #fff;
  }
</style>
