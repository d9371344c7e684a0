<!-- Fight or surrender. -->
<script lang="ts">
  import { cue } from "../../kit/feedback";
  import { t } from "../../words/words.svelte";
  import Glyph from "./art/Glyph.svelte";
  import { DUEL, FLAG } from "./art/things";
  import Card from "./Card.svelte";
  import { advice, type ColdTable, refuse, whyLocked } from "./cold";
  import Confirm from "./Confirm.svelte";
  import type { Own } from "./wire";

  const STANCES = [
    { type: "fight", shapes: DUEL },
    { type: "surrender", shapes: FLAG },
  ];

  let { table, own, prompt }: { table: ColdTable; own: Own; prompt: string } = $props();

  const chosen = $derived(own.stance ?? table.draft.type);
  const card = $derived(own.aim?.card ?? "blank");

  function choose(type: string) {
    if (!table.myTurn) return refuse(whyLocked(table));
    cue("select");
    table.saveDraft({ type });
  }
</script>

<div class="stances">
  {#each STANCES as { type, shapes }, index (type)}
    {const suggested = $derived(advice(table)?.type === type && chosen !== type)}
    <button
      class={{ suggested }}
      data-stance={type}
      data-suggested={suggested || undefined}
      aria-keyshortcuts={String(index + 1)}
      aria-disabled={!table.myTurn}
      aria-pressed={chosen === type}
      onclick={() => choose(type)}
    >
      <Glyph {shapes} />
      <b>{t(`cold-${type}`)}</b>
    </button>
  {/each}
</div>
<div class="foot">
  <span class="card"><Card face={card} /></span>
  <p>{t("app-cold-your-card", { card: t(`cold-card-${card}`) })}</p>
  <Confirm {table} move={table.legal.find((legal) => legal.type === chosen)} lacking={prompt} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    width: min(100%, 28rem);
    margin: 0 auto;
  }
  .stances {
    flex: 1;
    align-items: stretch;
  }
  .foot > :global(button) {
    flex: 1 1 7rem;
  }
  button {
    --glyph: calc(var(--controls) * 0.25);
    position: relative;
    flex: 1 1 7rem;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-height: 44px;
    padding: 2px 4px;
    border-radius: 12px;
    background: #fff6e3;
    box-shadow:
      0 2px 0 #c9b78f,
      0 3px 6px #04182844;
    color: #33261f;
    font: 800 clamp(0.8125rem, 3.9vmin, 1rem) / 1.1 var(--display);
    text-align: start;
  }
  button[aria-pressed="true"] {
    background: #ffe08a;
    box-shadow: 0 0 0 3px var(--accent);
    transform: translateY(-2px);
  }
  button[aria-disabled="true"][aria-pressed="false"] {
    opacity: 0.5;
  }
  .card {
    width: calc(var(--controls) * 0.29);
  }
  p {
    flex: 1 1 5rem;
    font-size: clamp(0.75rem, 3.3vmin, 0.875rem);
    line-height: 1.15;
  }
</style>
