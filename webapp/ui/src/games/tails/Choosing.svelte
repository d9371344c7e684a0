<!-- The two secret choices: the first guard, and the cards for a hunt. -->
<script lang="ts">
  import { toast } from "../../kit/toast.svelte";
  import { t } from "../../words/words.svelte";
  import Card from "./Card.svelte";
  import { OPOSSUMS, type TailsTable } from "./tails";
  import type { Move, Own } from "./wire";

  let { table, own }: { table: TailsTable; own: Own } = $props();

  const cardsOf = (move: Move) => ("cards" in move ? move.cards : "card" in move ? [move.card] : []);

  const guarding = $derived(table.view.phase === "guard");
  const size = $derived(guarding ? 1 : own.pick_size);
  const awaited = $derived(table.view.to_move.includes(own.seat));
  const chosen = $derived.by(() => {
    if (!awaited) return guarding ? [own.guard_choice] : own.hand;
    const { card, cards = [] } = table.draft as { card?: number; cards?: number[] };
    return card === undefined ? cards : [card];
  });
  const move = $derived(
    chosen.length === size
      ? table.legal.find((legal) => cardsOf(legal).every((card) => chosen.includes(card)))
      : undefined,
  );

  function toggle(card: number) {
    if (!table.myTurn) return;
    if (guarding) return table.saveDraft({ card });
    const others = chosen.filter((other): other is number => other !== card);
    if (others.length < chosen.length) table.saveDraft({ cards: others });
    else if (others.length < size) table.saveDraft({ cards: [...others, card] });
    else toast(t("app-tails-hand-full"));
  }
</script>

<div role="group" aria-label={t("app-your-cards")}>
  {#each OPOSSUMS as card (card)}
    <Card {card} {own} chosen={chosen.includes(card)} onchoose={() => toggle(card)} />
  {/each}
</div>
<button class="button primary" disabled={!move} onclick={() => move && table.play(move)}>
  {#if !awaited || table.sent}
    {t("app-chosen")}
  {:else if move || guarding}
    {t("app-confirm")}
  {:else}
    {t("app-tails-picked", { count: chosen.length, size })}
  {/if}
</button>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template: repeat(2, 1fr) / repeat(5, 1fr);
    gap: var(--gap);
  }
</style>
