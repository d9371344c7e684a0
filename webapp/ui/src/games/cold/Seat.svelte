<!-- One player. While wands are aimed it is the button that aims at them; otherwise a tap tells about them. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import { toast } from "../../kit/toasts.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { adjustAim, advice, type ColdTable, ownAim, refuse } from "./cold";
  import type { Layout } from "./layout";
  import Medallion from "./Medallion.svelte";
  import type { Outcome } from "./outcome";
  import { describe, statusOf } from "./status";
  import type { Duel } from "./wire";

  interface Props {
    table: ColdTable;
    seat: number;
    layout: Layout;
    outcome: Outcome | null;
    duel: Duel | undefined;
    pointing: boolean;
  }

  let { table, seat, layout, outcome, duel, pointing }: Props = $props();

  const { x, y } = $derived(layout.places[seat]);
  const { name, computer } = $derived(table.snapshot.players[seat]);
  const aiming = $derived(table.view.phase === "aim" && table.myTurn);
  const mayAim = $derived(table.legal.some((move) => move.type === "aim" && move.target === seat));
  const target = $derived(table.view.phase === "aim" ? ownAim(table).target : undefined);
  const targeted = $derived(target === seat);
  const advised = $derived(advice(table));
  const suggested = $derived(advised?.type === "aim" && advised.target === seat && !targeted);
  const status = $derived(statusOf(table, seat, outcome));
  const description = $derived(describe(table, seat, status));
  const hand = $derived(table.replayed?.reveal.players[seat]);

  function tap() {
    if (mayAim) adjustAim(table, { target: seat });
    else if (aiming) refuse(t(table.view.players[seat].out ? "cold-why-target_out" : "cold-why-own_target"));
    else toast(description);
  }
</script>

<button
  class={{ suggested, targeted, inviting: mayAim && target === undefined, far: y < layout.centre.y - 1 }}
  style:left="{x}px"
  style:top="{y}px"
  style:--in={x > layout.centre.x + 1 ? -1 : 1}
  data-seat={seat}
  data-target={mayAim}
  data-suggested={suggested || undefined}
  aria-pressed={mayAim || targeted ? targeted : undefined}
  onclick={tap}
>
  <span class="unseen">{description}</span>
  <span aria-hidden="true"><Medallion {table} {seat} {duel} {pointing} /></span>
  <span class="labels" aria-hidden="true">
    <span class={["plate narrow", { you: seat === table.snapshot.you }]}>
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
</button>

<style>
  button {
    position: absolute;
    width: var(--portrait);
    height: var(--portrait);
    margin: calc(var(--portrait) / -2);
    border-radius: 50%;
    font-size: calc(var(--portrait) * 0.09 + 7px);
  }
  button:focus-visible {
    outline: 4px solid #fff;
    outline-offset: 3px;
    box-shadow: 0 0 0 10px #08293b;
  }
  .inviting::before,
  .targeted::before {
    content: "";
    position: absolute;
    inset: -9px;
    border: 2px dashed #ffd45e;
    border-radius: 50%;
  }
  .targeted::before {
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
  .far .machine {
    top: 1.25em;
  }
  .plate,
  .status {
    --icon: 1em;
    display: flex;
    align-items: center;
    gap: 2px;
    border-radius: 1em;
    color: #33261f;
    font-weight: 700;
    white-space: nowrap;
  }
  .plate {
    max-width: 100%;
    padding: 0.05em 0.3em;
    background: var(--surface);
    box-shadow: 0 1px 3px #04182855;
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
    font-size: 0.9em;
    letter-spacing: -0.02em;
  }
  .hand {
    padding: 1px 0.5em 1px 0.2em;
    border-radius: 0.4em;
    background: #08293b;
    color: #fff6e3;
    font-size: 1em;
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
