<!-- The hand: the card to lay face down. The target is chosen on the seats. -->
<script lang="ts">
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { adjustAim, advice, type ColdTable, ownAim, refuse, whyLocked } from "./cold";
  import Confirm from "./Confirm.svelte";
  import type { Aim, Own } from "./wire";

  let { table, own, prompt }: { table: ColdTable; own: Own; prompt: string } = $props();

  const aim = $derived(ownAim(table));
  const advised = $derived(advice(table));
  const move = $derived(
    table.legal.find(
      (legal) => legal.type === "aim" && legal.card === aim.card && legal.target === aim.target,
    ),
  );
  const hand = $derived([
    { card: "attack", count: own.attacks },
    { card: "blank", count: own.blanks },
  ] as const);

  function choose(card: Aim["card"], count: number) {
    if (!table.myTurn) refuse(whyLocked(table));
    else if (!count) refuse(t(`cold-why-no_${card}s`));
    else adjustAim(table, { card });
  }
</script>

<div class="hand">
  {#each hand as { card, count }, index (card)}
    {const suggested = $derived(advised?.type === "aim" && advised.card === card && aim.card !== card)}
    <button
      class={["card", { suggested, stack: count > 1 }]}
      data-card={card}
      data-suggested={suggested || undefined}
      aria-keyshortcuts={String(8 + index)}
      aria-pressed={aim.card === card}
      aria-disabled={!table.myTurn || !count}
      onclick={() => choose(card, count)}
    >
      <Card face={card} labelled />
      <small aria-hidden="true">×{count}</small>
      <b aria-hidden="true">{t(`cold-card-${card}`)}</b>
      <span class="unseen">{t(`cold-card-${card}`)}, {t("app-cold-cards-left", { count })}</span>
    </button>
  {/each}
  <div class="side">
    <Confirm {table} {move} lacking={prompt} />
  </div>
</div>

<style>
  .hand {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 10px;
    padding: 0 2px 2px 4px;
  }
  .card {
    position: relative;
    flex: none;
    width: calc((var(--controls) - 10px) / 1.4);
    border-radius: 10% / 7%;
    color: #33261f;
    font: 800 max(0.75rem, var(--controls) * 0.115) / 0.95 var(--display);
  }
  .stack {
    box-shadow:
      2px 2px 0 #d9c9a6,
      4px 4px 0 #b3a27e;
  }
  .card[aria-pressed="true"] {
    box-shadow: 0 0 0 3px var(--accent);
    transform: translateY(-5px) rotate(-3deg);
  }
  .card[aria-disabled="true"][aria-pressed="false"] {
    opacity: 0.5;
  }
  small {
    position: absolute;
    top: 7%;
    left: 9%;
    font-size: 1.2em;
  }
  b {
    position: absolute;
    inset: 63% 6% 9%;
    display: grid;
    place-items: center;
    font-weight: inherit;
  }
  .side {
    display: grid;
    flex: 1 1 7rem;
    max-width: 15rem;
  }
  @media (prefers-reduced-motion: no-preference) {
    .card {
      transition: transform 0.12s;
    }
  }
</style>
