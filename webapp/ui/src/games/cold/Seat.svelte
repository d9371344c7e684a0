<!-- One player. While wands are aimed it is the button that aims at them; otherwise a tap tells about them. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import SeatFacts from "../../table/SeatFacts.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { adjustAim, advice, type ColdTable, ownAim, refuse } from "./cold";
  import type { Layout } from "./layout";
  import Medallion from "./Medallion.svelte";
  import type { Outcome } from "./outcome";
  import Portrait from "./Portrait.svelte";
  import { describe, statusOf } from "./status";
  import type { Duel } from "./wire";

  interface Props {
    table: ColdTable;
    seat: number;
    /** Null in a list of seats. */
    layout: Layout | null;
    outcome: Outcome | null;
    duel: Duel | undefined;
    pointing: boolean;
  }

  let { table, seat, layout, outcome, duel, pointing }: Props = $props();

  const place = $derived(layout?.places[seat]);
  const far = $derived(layout && place!.y < layout.centre.y - 1);
  const { name, computer, look } = $derived(table.snapshot.players[seat]);
  const aiming = $derived(table.view.phase === "aim" && table.myTurn);
  const mayAim = $derived(table.legal.some((move) => move.type === "aim" && move.target === seat));
  const target = $derived(table.view.phase === "aim" ? ownAim(table).target : undefined);
  const targeted = $derived(target === seat);
  const advised = $derived(advice(table));
  const suggested = $derived(advised?.type === "aim" && advised.target === seat && !targeted);
  const status = $derived(statusOf(table, seat, outcome));
  const facts = $derived(describe(table, seat, status));
  const hand = $derived(table.replayed?.reveal.players[seat]);

  let open = $state(false);

  function tap() {
    if (mayAim) adjustAim(table, { target: seat });
    else if (aiming) refuse(t(table.view.players[seat].out ? "cold-why-target_out" : "cold-why-own_target"));
    else open = true;
  }
</script>

<button
  class={[
    layout ? "round" : "option",
    { suggested, targeted, far, inviting: mayAim && target === undefined },
  ]}
  style:left={place && `${place.x}px`}
  style:top={place && `${place.y}px`}
  style:--in={layout && place!.x > layout.centre.x + 1 ? -1 : 1}
  style:--out={far ? -1 : 1}
  aria-keyshortcuts={mayAim ? String(table.seats.indexOf(seat) + 1) : undefined}
  data-seat={seat}
  data-target={mayAim}
  data-suggested={suggested || undefined}
  aria-pressed={mayAim || targeted ? targeted : undefined}
  onclick={tap}
>
  {#if !layout}
    <span aria-hidden="true"><Portrait {look} /></span>
    <span><b>{facts[0]}</b> {facts.slice(1).join(" · ")}</span>
  {:else}
    <span class="unseen">{facts.join(" · ")}</span>
    <span aria-hidden="true"><Medallion {table} {seat} {duel} {pointing} /></span>
    <span class="labels" aria-hidden="true">
      <span class={["plate", { you: seat === table.snapshot.you }]}>
        <bdi class="one-line">{name}</bdi>
        {#if computer}<span class="machine"><Icon name="computer" /></span>{/if}
      </span>
      {#if hand && !table.view.players[seat].out}
        <span class="status hand">
          <i><Card face="attack" /></i>{hand.attacks}<i><Card face="blank" /></i>{hand.blanks}
        </span>
      {/if}
      {#if status}
        <span class={["status", status.tone]} data-spot="verdict-{seat}">
          {#if status.past}<svg viewBox="0 0 12 12"><path d="M2 1v4h4M2.5 5A4 4 0 1 1 4 9.5" /></svg>{/if}
          {status.text}
        </span>
      {/if}
    </span>
  {/if}
</button>
{#if open}<SeatFacts {facts} onclose={() => (open = false)} />{/if}

<style>
  .option {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px;
    font-size: 0.75rem;
    text-align: start;
    overflow-wrap: anywhere;
    position: relative;
  }
  .option b {
    display: block;
  }
  .round {
    position: absolute;
    width: var(--portrait);
    height: var(--portrait);
    margin: calc(var(--portrait) / -2);
    border-radius: 50%;
    font-size: max(0.75rem, var(--portrait) * 0.09 + 7px);
  }
  .round:focus-visible {
    outline: 4px solid #fff;
    outline-offset: 3px;
    box-shadow: 0 0 0 10px #08293b;
  }
  .round:is(.inviting, .targeted)::before {
    content: "";
    position: absolute;
    inset: -9px;
    border: 2px dashed #ffd45e;
    border-radius: 50%;
  }
  .round.targeted::before {
    border: 4px solid #ff4560;
  }
  .labels {
    position: absolute;
    z-index: 1;
    top: calc(100% + 3px);
    left: calc(50% - var(--plate) / 2);
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--plate);
    line-height: 1.3;
  }
  .far .labels {
    top: auto;
    bottom: calc(100% + 3px);
    flex-direction: column-reverse;
  }
  .plate,
  .status {
    --icon: 1em;
    display: flex;
    align-items: center;
    gap: 2px;
    border-radius: 0.4em;
    color: #33261f;
    font-weight: 700;
    white-space: nowrap;
  }
  .plate {
    max-width: 100%;
    padding: 0.05em 0.3em;
    background: var(--surface);
    color: var(--text);
  }
  /* Gold in both themes: red is kept for danger. */
  .you {
    background: #ffd45e;
    color: #33261f;
  }
  .status {
    margin: 1px 0;
    padding: 0 0.35em;
    background: #fff6e3;
    letter-spacing: -0.04em;
  }
  .hand {
    padding: 1px 0.5em 1px 0.2em;
    border-radius: 0.4em;
    background: #08293b;
    color: #fff6e3;
  }
  .hand i {
    width: 0.95em;
    margin-left: 0.2em;
  }
  .gold {
    background: #ffd45e;
  }
  .ice {
    background: #9adcf7;
  }
  .alarm {
    background: #c81e3a;
    color: #fff;
  }
  svg {
    width: 0.85em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
  }
  @media (prefers-reduced-motion: no-preference) {
    .inviting::before {
      animation: circle 14s linear infinite;
    }
  }
  @keyframes circle {
    to {
      transform: rotate(1turn);
    }
  }
</style>
