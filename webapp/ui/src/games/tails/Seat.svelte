<!-- One player: their bonfires, resting cards, latest word and flames. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import Token from "../../kit/Token.svelte";
  import PlayerName from "../../table/PlayerName.svelte";
  import { t } from "../../words/words.svelte";
  import { cardName, face, type TailsTable } from "./tails";

  let { table, seat, passed }: { table: TailsTable; seat: number; passed: boolean } = $props();

  const { phase, to_move, bids } = $derived(table.view);
  const { look, name } = $derived(table.snapshot.players[seat]);
  const { flames, piles, resting } = $derived(table.view.players[seat]);
  const awaited = $derived(to_move.includes(seat));
  const bid = $derived(bids.filter((made) => made.seat === seat).at(-1));
</script>

<li class={{ awaited }} data-seat={seat}>
  <Token {look} {name} />
  <span class="who">
    <PlayerName {table} {seat} />
    {#if resting.length}
      <span class="resting one-line">{t("app-tails-resting", { cards: resting.map(face).join(", ") })}</span>
    {/if}
  </span>
  <span class={["piles", { many: piles.length > 4 }]}>
    {#each piles as pile (pile.guard)}
      <span
        class="pile"
        role="img"
        aria-label={t("app-tails-pile", { guard: cardName(pile.guard), count: pile.flames })}
      >
        <b>{face(pile.guard)}</b><small><Icon name="flame" filled />{pile.flames}</small>
      </span>
    {/each}
  </span>
  <span class="word">
    {#if awaited}
      <Icon name="clock" label={t("app-choosing")} />
    {:else if phase !== "hunt"}
      <Icon name="check" label={t("app-ready")} />
    {:else if passed}
      {t("app-tails-pass")}
    {:else if bid}
      <b class={{ standing: bid === bids.at(-1) }}>{bid.value}</b>
    {/if}
  </span>
  <span class="flames" role="img" aria-label={t("app-tails-score", { count: flames })}>
    <Icon name="flame" filled />{flames}
  </span>
</li>

<style>
  li {
    --portrait: clamp(20px, 3.6vh, 30px);
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 0 6px;
    border-radius: 10px;
    background: var(--surface);
    font-size: clamp(13px, 1.8vh, 15px);
    line-height: 1.1;
  }
  .awaited {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .who {
    display: grid;
    flex: 1;
  }
  .resting {
    color: var(--muted);
    font-size: 11px;
  }
  .piles {
    display: flex;
    gap: 2px;
  }
  .pile {
    --icon: 0.9em;
    display: grid;
    min-width: clamp(20px, 3.2vh, 26px);
    overflow: hidden;
    border-radius: 5px;
    background: var(--sunken);
    line-height: 1.15;
    text-align: center;
  }
  .many .pile {
    --icon: 0;
    min-width: 15px;
  }
  small {
    padding: 0 1px;
    background: var(--fire-soft);
    color: var(--fire);
    font-size: 0.8em;
    font-weight: 700;
    white-space: nowrap;
  }
  .word {
    display: grid;
    flex: 0 0 28px;
    place-items: center;
    color: var(--muted);
    font-size: 12px;
  }
  .word b {
    padding: 3px 7px;
    border-radius: 99px;
    font-size: 14px;
  }
  .standing {
    background: var(--accent);
    color: var(--on-accent);
  }
  .flames {
    --icon: 0.95em;
    display: flex;
    flex: 0 0 2.3em;
    align-items: center;
    justify-content: space-between;
    color: var(--fire);
    font-size: 1.15em;
    font-weight: 700;
  }
</style>
