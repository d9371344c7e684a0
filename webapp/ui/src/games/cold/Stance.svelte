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
  const hint = $derived(
    chosen === "fight" && table.view.options.forfeit !== false ? "forfeit" : (chosen ?? "stance"),
  );
  const card = $derived(own.aim?.card ?? "blank");

  function choose(type: string) {
    if (!table.myTurn) return refuse(whyLocked(table));
    cue("select");
    table.saveDraft({ type });
  }
</script>

<div class="stances">
  {#each STANCES as { type, shapes } (type)}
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
    </button>
  {/each}
</div>
<div class="foot">
  <span class="card"><Card face={card} /></span>
  <p>
    <b>{t("app-cold-your-card", { card: t(`cold-card-${card}`) })}</b>
    {t(`app-cold-${hint}-hint`)}
  </p>
  <Confirm {table} move={table.legal.find((legal) => legal.type === chosen)} lacking={prompt} />
</div>

<style>
  div {
    display: grid;
    align-items: center;
    gap: 6px;
    width: min(100%, 440px);
    margin: 0 auto;
  }
  .stances {
    flex: 1;
    grid-template-columns: 1fr 1fr;
    align-items: stretch;
  }
  .foot {
    grid-template-columns: auto minmax(0, 1fr) minmax(min-content, 34%);
  }
  button {
    --glyph: calc(var(--controls) * 0.3);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 44px;
    padding: 0 8px;
    border-radius: 12px;
    background: #fff6e3;
    box-shadow:
      0 2px 0 #c9b78f,
      0 3px 6px #04182844;
    color: #33261f;
    font: 800 clamp(13px, 3.9vmin, 16px) / 1.1 var(--display, ui-rounded, system-ui);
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
    color: var(--muted);
    font-size: clamp(11px, 3.3vmin, 14px);
    line-height: 1.15;
  }
  p b {
    display: block;
    color: var(--text);
  }
</style>
