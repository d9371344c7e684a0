<!-- An opossum in the person's own hand. It shows what it would steal, or why it cannot be used. -->
<script lang="ts">
  import { cue } from "../../kit/feedback";
  import Icon from "../../kit/Icon.svelte";
  import { toast } from "../../kit/toasts.svelte";
  import { t } from "../../words/words.svelte";
  import Shield from "./art/Shield.svelte";
  import Face from "./Face.svelte";
  import Spark from "./Spark.svelte";
  import { cardName, JOKER, lookOf, loot, numberOf, type TailsTable } from "./tails";
  import type { Own } from "./wire";

  interface Props {
    table: TailsTable;
    card: number;
    own: Own;
    /** Left out where a tap plays the card at once. */
    chosen?: boolean;
    /** Given where a tap decides ahead, which a card that does not fit yet may do too. */
    planned?: boolean;
    suggested: boolean;
    onchoose: () => void;
  }

  let { table, card, own, chosen, planned, suggested, onchoose }: Props = $props();

  const fault = $derived(own.faults[card]);
  const why = $derived(fault && t(`tails-why-${fault}`));
  const count = $derived(table.view.phase === "guard" ? 0 : own.steals[card]);
  const value = $derived(table.view.needed);
  const { victims } = $derived(loot(table.view, own.seat, numberOf(table.view, { card, value })));
  const theft = $derived(
    count > 0 && t("app-tails-steals", { count, name: victims.map(table.nameOf).join(", ") }),
  );
  const biddableJoker = $derived(card === JOKER && table.view.phase === "hunt" && !fault);
  const name = $derived(biddableJoker ? t("app-tails-joker-as", { value }) : cardName(card));

  const refused = $derived(planned === undefined && why);

  function tap() {
    if (!refused) return onchoose();
    cue("refuse");
    toast(refused);
  }
</script>

<button
  class={{ suggested }}
  aria-keyshortcuts={String(card)}
  data-card={card}
  data-spot="card-{card}"
  data-suggested={suggested || undefined}
  aria-pressed={chosen ?? planned}
  aria-disabled={!!refused}
  onclick={tap}
>
  <span class="unseen">
    {[name, planned ? t("app-tails-planned") : (why ?? theft)].filter(Boolean).join(". ")}
  </span>
  <Face {card} look={lookOf(table, own.seat)} asleep={fault === "resting"} />
  {#if planned}
    <small class="planned" aria-hidden="true">{t("app-tails-planned")}</small>
  {:else if fault === "guarding"}
    <svg viewBox="0 0 20 22" aria-hidden="true"><Shield look={lookOf(table, own.seat)} /></svg>
  {:else if theft && !fault}
    <small aria-hidden="true">+<Spark />{count}</small>
  {/if}
  {#if biddableJoker}<b aria-hidden="true">={value}</b>{/if}
  {#if chosen || planned}<i><Icon name={planned ? "clock" : "check"} /></i>{/if}
</button>

<style>
  button {
    position: relative;
    flex: none;
    width: var(--card-width);
    border-radius: 10% / 7%;
    font-size: max(0.75rem, var(--card-width) * 0.17);
    transition: transform 0.15s;
  }
  button:active {
    transform: scale(0.96);
  }
  [aria-pressed="true"] {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--accent),
      0 0 14px 3px #ffa32e99;
    transform: translateY(-3px) rotate(-2deg);
  }
  [aria-disabled="true"] > :global(svg:first-of-type) {
    opacity: 0.4;
    filter: grayscale(1);
  }
  svg {
    position: absolute;
    bottom: 10%;
    left: 25%;
    width: 50%;
  }
  small {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    padding: 1px 0;
    border-radius: 0 0 0.5em 0.5em;
    background: #7a1c22;
    color: #fff6e3;
    font-size: max(1em, var(--card-width) * 0.24);
    font-weight: 800;
    line-height: 1.15;
  }
  .planned {
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1em;
    font-weight: 500;
    overflow-wrap: anywhere;
    line-height: 1;
  }
  b {
    position: absolute;
    top: -0.8em;
    left: 30%;
    padding: 0 0.3em;
    border-radius: 1em;
    background: #ffd45c;
    box-shadow: 0 1px 3px #1c0a1488;
    color: #33261f;
    font-size: 1.15em;
  }
  i {
    --icon: 14px;
    position: absolute;
    top: -4px;
    right: -4px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (prefers-reduced-motion: reduce) {
    button {
      transition: none;
    }
  }
</style>
