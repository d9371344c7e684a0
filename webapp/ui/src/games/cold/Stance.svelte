<!-- Fight or surrender. -->
<script lang="ts">
  import { cue } from "../../kit/feedback";
  import { t } from "../../words/words.svelte";
  import Glyph from "./art/Glyph.svelte";
  import { BOLT, FLAG, PUFF } from "./art/things";
  import { advice, type ColdTable, refuse, whyLocked } from "./cold";
  import Confirm from "./Confirm.svelte";
  import type { Own } from "./wire";

  let { table, own, prompt }: { table: ColdTable; own: Own; prompt: string } = $props();

  const chosen = $derived(own.stance ?? table.draft.type);
  const card = $derived(own.aim?.card ?? "blank");
  const stances = $derived([
    {
      type: "fight",
      shapes: card === "attack" ? BOLT : PUFF,
      hint: t("app-cold-fight-hint", { card: t(`cold-card-${card}`) }),
    },
    { type: "surrender", shapes: FLAG, hint: t("app-cold-surrender-hint") },
  ]);

  function choose(type: string) {
    if (!table.myTurn) return refuse(whyLocked(table));
    cue("select");
    table.saveDraft({ type });
  }
</script>

<div>
  {#each stances as { type, shapes, hint } (type)}
    {const suggested = $derived(advice(table)?.type === type && chosen !== type)}
    <button
      class={{ suggested }}
      data-stance={type}
      data-suggested={suggested || undefined}
      aria-disabled={!table.myTurn}
      aria-pressed={chosen === type}
      onclick={() => choose(type)}
    >
      <Glyph {shapes} />
      <b>{t(`cold-${type}`)}</b>
      <span>{hint}</span>
    </button>
  {/each}
  <Confirm {table} move={table.legal.find((legal) => legal.type === chosen)} lacking={prompt} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1.3fr) minmax(0, 1fr) minmax(min-content, 0.9fr);
    align-items: center;
    justify-content: center;
    gap: 5px;
    width: min(100%, 440px);
    margin: 0 auto;
  }
  button {
    --glyph: calc(var(--controls) * 0.42 - 12px);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1px;
    height: calc(var(--controls) - 8px);
    padding: 0 1px;
    border-radius: 12px;
    background: #fff6e3;
    box-shadow:
      0 2px 0 #c9b78f,
      0 3px 6px #04182844;
    color: #33261f;
    font-size: clamp(12px, 1.8vh, 15px);
    line-height: 1.02;
  }
  button[aria-pressed="true"] {
    box-shadow: 0 0 0 3px var(--accent);
    transform: translateY(-3px);
  }
  button[aria-disabled="true"][aria-pressed="false"] {
    opacity: 0.5;
  }
  b {
    font-family: var(--display, ui-rounded, system-ui);
    font-weight: 800;
  }
  span {
    color: #66554a;
    font-size: 0.85em;
  }
</style>
