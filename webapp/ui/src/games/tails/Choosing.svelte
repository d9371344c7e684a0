<!-- The two secret choices: the first guard, and the cards for a hunt. -->
<script lang="ts">
  import { cue } from "../../kit/feedback";
  import Icon from "../../kit/Icon.svelte";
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
    disabled={!move}
    onclick={confirm}
  >
    {#if done || move || guarding}<Icon name="check" />{/if}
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
  .choosing {
    --card-width: var(--small-card);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(5, auto);
    gap: 6px 8px;
  }
  .done > :global([aria-pressed="false"]) {
    transform: scale(0.9);
  }
  .button {
    width: calc(var(--small-card) * 5 + 32px);
  }
  /* A short screen has no room under the cards. */
  @media (max-height: 819px) {
    .choosing {
      flex-direction: row;
      gap: 4px;
    }
    .cards {
      gap: 4px 3px;
    }
    .button {
      --icon: 26px;
      flex: 0 1 110px;
      flex-direction: column;
      width: auto;
      height: 84px;
      padding: 0 clamp(0px, 4vmin - 13px, 10px);
      font-size: clamp(11px, 3.4vmin, 15px);
    }
  }
</style>
