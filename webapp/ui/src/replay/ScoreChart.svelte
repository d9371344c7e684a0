<!-- Everybody's score through the game. It is also the slider: a tap or a drag goes to that step. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import { LINES } from "./lines";
  import type { Playback } from "./playback.svelte";
  import ScoreTable from "./ScoreTable.svelte";

  const MARGIN = 7;
  const AXIS = 20;
  /** Equal scores would hide each other. */
  const SPREAD = 1.1;

  let { playback }: { playback: Playback } = $props();

  let [width, height] = $state([200, 80]);
  const { replay, roundStarts, last } = $derived(playback);
  const { players } = $derived(replay.end);
  const top = $derived(Math.max(1, ...replay.steps.flatMap(({ scores }) => scores)));
  const floor = $derived(height - AXIS);

  const x = (index: number) => MARGIN + (index / last) * (width - 2 * MARGIN);
  function y(index: number, seat: number): number {
    const lowest = floor - 3 - (players.length - 1) * SPREAD;
    return lowest - (replay.steps[index].scores[seat] / top) * (lowest - MARGIN) + seat * SPREAD;
  }
  const lineOf = (seat: number) => replay.steps.map((_, index) => `${x(index)},${y(index, seat)}`).join(" ");

  function scrub({ currentTarget, clientX, pointerId, type }: PointerEvent & { currentTarget: Element }) {
    if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    else if (!currentTarget.hasPointerCapture(pointerId)) return;
    const along = (clientX - currentTarget.getBoundingClientRect().left - MARGIN) / (width - 2 * MARGIN);
    playback.goTo(Math.round(along * last));
  }
</script>

<section aria-label={t("app-replay-chart")}>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <!-- For the keyboard and screen readers. On iOS a tap on a slider's track does nothing, so taps go to the picture. -->
    <input
      type="range"
      max={last}
      value={playback.index}
      aria-label={t("app-replay-slider")}
      aria-valuetext={t("app-replay-position", { step: playback.index, steps: last, round: playback.round })}
      oninput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
    />
    <svg aria-hidden="true" data-chart onpointerdown={scrub} onpointermove={scrub}>
      {#each roundStarts as start, index (index)}
        {const end = $derived(roundStarts[index + 1] ?? last)}
        {#if index % 2}<rect class="band" x={x(start)} width={x(end) - x(start)} {height} />{/if}
        <text x={(x(start) + x(end)) / 2} y={height - 3}>{index + 1}</text>
      {/each}
      {#each players as { look }, seat (seat)}
        <polyline points={lineOf(seat)} stroke="var(--line-{look})" stroke-dasharray={LINES[look].dashes} />
      {/each}
      <path class="track" d="M{x(0)} {floor + 3}H{x(last)}" />
      <path class="track passed" d="M{x(0)} {floor + 3}H{x(playback.index)}" />
      {#if replay.best_moment}<circle
          class="best"
          cx={x(replay.best_moment.step)}
          cy={floor + 3}
          r="3"
        />{/if}
      <g transform="translate({x(playback.index)})">
        <path class="cursor" d="M0 2V{floor}" />
        {#each players as { look }, seat (seat)}
          <path
            class="mark"
            d={LINES[look].mark}
            fill="var(--line-{look})"
            transform="translate(0 {y(playback.index, seat)})"
          />
        {/each}
        <circle class="thumb" cy={floor + 3} r="5" />
      </g>
    </svg>
  </div>
  <ul>
    {#each players as { look, name }, seat (seat)}
      <li>
        <svg viewBox="-11 -5 22 10" aria-hidden="true">
          <polyline points="-11,0 11,0" stroke="var(--line-{look})" stroke-dasharray={LINES[look].dashes} />
          <path class="mark" d={LINES[look].mark} fill="var(--line-{look})" />
        </svg>
        <bdi class="one-line">{name}</bdi>
        <b>{playback.step.scores[seat]}</b>
      </li>
    {/each}
  </ul>
  <ScoreTable {playback} />
</section>

<style>
  section {
    position: relative;
    display: flex;
    min-height: clamp(80px, 19vh - 30px, 132px);
    padding-left: 4px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 2px 0 #0002;
  }
  .plot {
    position: relative;
    flex: 1;
    min-height: 4.5rem;
  }
  .plot > * {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  input {
    opacity: 0;
  }
  .plot svg {
    border-radius: 10px;
    cursor: pointer;
    touch-action: none;
    user-select: none;
  }
  input:focus-visible + svg {
    outline: 3px solid var(--text);
  }
  .band {
    fill: var(--sunken);
    opacity: 0.5;
  }
  text {
    fill: var(--muted);
    font-size: 0.75rem;
    text-anchor: middle;
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
  .track {
    stroke: var(--line);
    stroke-linecap: round;
    stroke-width: 3;
  }
  .passed,
  .cursor {
    stroke: var(--accent);
  }
  .thumb {
    fill: var(--accent);
  }
  .best {
    fill: var(--gold);
    stroke: var(--ink);
  }
  .mark {
    stroke: var(--surface);
    stroke-width: 0.8;
  }
  ul {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    width: clamp(108px, 34%, 170px);
    padding: 0 8px 0 2px;
    font-size: clamp(0.75rem, 1.5vh, 0.8125rem);
    line-height: 1.1;
  }
  li {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  li svg {
    flex: none;
    width: 22px;
  }
  b {
    margin-left: auto;
  }
  :global([data-large-text]) section {
    display: block;
  }
  :global([data-large-text]) ul {
    width: auto;
  }
  :global([data-large-text]) bdi {
    white-space: normal;
  }
</style>
