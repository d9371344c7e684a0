<!-- The two secret choices: the first guard, and the cards for a hunt. -->
<script lang="ts">
  import { cue } from "../../kit/feedback";
  import { toast } from "../../kit/toasts.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { cardsOf, chosenCards, OPOSSUMS, type TailsTable } from "./tails";
  import type { Own } from "./wire";

  let { table, own }: { table: TailsTable; own: Own } = $props();

  const guarding = $derived(table.view.phase === "guard");
  const size = $derived(guarding ? 1 : own.pick_size);
  const done = $derived(!table.view.to_move.includes(own.seat) || table.sent !== null);
  const chosen = $derived(chosenCards(table));
  const move = $derived(
    chosen.length === size
      ? table.legal.find((legal) => cardsOf(legal).every((card) => chosen.includes(card)))
      : undefined,
  );
  const advised = $derived(table.suggested && table.myTurn ? cardsOf(table.suggested) : null);
  const suggested = $derived(!!move && !!advised?.every((card) => chosen.includes(card)));

  /** An advised card is to be tapped until it is chosen, and another until it is put back. */
  function isToTap(card: number): boolean {
    if (!advised) return false;
    return advised.includes(card) ? !chosen.includes(card) : !guarding && chosen.includes(card);
  }

  function toggle(card: number) {
    if (!table.myTurn) return;
    const others = chosen.filter((other) => other !== card);
    if (!guarding && others.length === size) {
      cue("refuse");
      return toast(t("app-tails-hand-full"));
    }
    cue("select");
    table.saveDraft(guarding ? { card } : { cards: chosen.includes(card) ? others : [...others, card] });
  }

  function confirm() {
    if (!move) return;
    cue("play");
    void table.play(move);
  }
</script>

<div class="choosing">
  <div class={["cards", { done }]} role="group" aria-label={t("app-your-cards")}>
    {#each OPOSSUMS as card (card)}
      <Card
        {table}
        {card}
        {own}
        chosen={chosen.includes(card)}
        suggested={isToTap(card)}
        onchoose={() => toggle(card)}
      />
    {/each}
  </div>
  <button
    class={["button primary", { suggested }]}
    data-suggested={suggested || undefined}
    data-confirm
    aria-keyshortcuts="Enter"
    disabled={!move}
    onclick={confirm}
  >
    {#if done}
      {t("app-chosen")}
    {:else if move || guarding}
      {t("app-tails-confirm")}
    {:else}
      {t("app-tails-picked", { count: chosen.length, size })}
    {/if}
  </button>
</div>

<style>
  .choosing,
  .cards {
    --card-width: var(--small-card);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 3px;
  }
  .cards {
    max-width: calc(var(--small-card) * 5 + 13px);
  }
  .done > :global([aria-pressed="false"]) {
    transform: scale(0.9);
  }
  .button {
    flex: 1 1 4.2rem;
    max-width: 15rem;
    padding-inline: 2px;
    font-size: clamp(0.75rem, 3.6vmin, 1rem);
  }
  @media (orientation: portrait) {
    .button {
      min-height: 64px;
    }
  }
  @media (min-width: 900px) and (min-height: 521px) {
    .choosing {
      gap: 16px;
    }
    .cards {
      max-width: none;
    }
  }
</style>
