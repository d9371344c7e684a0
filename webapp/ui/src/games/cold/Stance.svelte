<script lang="ts">
  import { t } from "../../words/words.svelte";
  import type { ColdTable } from "./cold";
  import SecretChoice from "./SecretChoice.svelte";
  import type { Own } from "./wire";

  let { table, own }: { table: ColdTable; own: Own } = $props();

  const chosen = $derived(own.stance ?? table.draft.type);
  const hints = $derived({
    fight: own.aim ? t("app-cold-fight-hint", { card: t(`cold-card-${own.aim.card}`) }) : "",
    surrender: t("app-cold-surrender-hint"),
  });
</script>

<SecretChoice {table} move={table.legal.find((legal) => legal.type === chosen)}>
  {#each Object.entries(hints) as [type, hint] (type)}
    <button
      class="option"
      data-stance={type}
      disabled={!table.myTurn}
      aria-pressed={chosen === type}
      onclick={() => table.saveDraft({ type })}
    >
      <b>{t(`cold-${type}`)}</b>
      <span class="muted">{hint}</span>
    </button>
  {/each}
</SecretChoice>
