<!-- The card to lay face down. The target is chosen on the seats. -->
<script lang="ts">
  import { toast } from "../../kit/toast.svelte";
  import { t } from "../../words/words.svelte";
  import { adjustAim, type ColdTable, ownAim } from "./cold";
  import SecretChoice from "./SecretChoice.svelte";
  import type { Own } from "./wire";

  let { table, own }: { table: ColdTable; own: Own } = $props();

  const aim = $derived(ownAim(table));
  const move = $derived(
    table.legal.find(
      (legal) => legal.type === "aim" && legal.card === aim.card && legal.target === aim.target,
    ),
  );
  const hand = $derived([
    { card: "attack", count: own.attacks },
    { card: "blank", count: own.blanks },
  ] as const);
</script>

<SecretChoice {table} {move}>
  {#each hand as { card, count } (card)}
    <button
      class="option"
      data-card={card}
      disabled={!table.myTurn}
      aria-pressed={aim.card === card}
      aria-disabled={count === 0 && aim.card !== card}
      onclick={() => (count ? adjustAim(table, { card }) : toast(t(`cold-why-no_${card}s`)))}
    >
      <b>{t(`cold-card-${card}`)}</b>
      <span class="muted">{t("app-cold-cards-left", { count })}</span>
    </button>
  {/each}
</SecretChoice>
