<!--
  The foot of a board: one line that says what to do or who is awaited, and the game's own controls.
  They give way to whatever stops this person from playing.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    /** What to do, said while it is this person's turn. */
    prompt: string;
    children: Snippet;
  }

  let { table, prompt, children }: Props = $props();

  const { status, you, to_move, paused, can_skip } = $derived(table.snapshot);
  const line = $derived.by(() => {
    if (status === "over") return t("app-game-over");
    if (table.offline) return t(table.held ? "app-move-held" : "app-reconnecting");
    if (table.me?.away && !paused) return t("app-away");
    if (paused) return t(paused.until ? "app-paused" : "app-deserted");
    if (table.myTurn) return prompt;
    const others = to_move.filter((seat) => seat !== you);
    if (others.length === 0) return t("app-sending");
    if (others.length > 2) return t("app-awaited-many", { count: others.length });
    return t("app-awaited", { count: others.length, names: others.map(table.nameOf).join(", ") });
  });
</script>

<p
  role="status"
  tabindex="-1"
  data-prompt
  class={{ mine: table.myTurn || table.me?.away, offline: table.offline }}
>
  <span>{line}</span>
</p>
{#if table.me}
  <div data-controls>
    {#if table.me.away && status !== "over"}
      <button class="button primary" onclick={() => table.send({ type: "join" })}>
        {t("app-come-back")}
      </button>
    {:else if paused && table.isHost}
      <button class="button primary" onclick={() => table.send({ type: "resume" })}>{t("app-resume")}</button>
    {:else if status !== "over"}
      {@render children()}
      {#if can_skip}
        <button class="button primary" disabled={table.skipping} onclick={() => table.skip()}>
          {t("app-skip-to-result")}
        </button>
      {/if}
    {/if}
  </div>
{/if}

<style>
  p {
    display: grid;
    flex: none;
    place-items: center;
    align-self: center;
    width: 100%;
    max-width: 520px;
    height: clamp(36px, 5.2vh, 44px);
    padding: 0 10px;
    border-radius: 22px;
    background: var(--surface);
    box-shadow: 0 2px 0 #0002;
    color: var(--muted);
    font-family: var(--display);
    font-size: clamp(13px, 3.9vmin, 16px);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  span {
    max-height: 2.3em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .mine {
    background: var(--attention);
    box-shadow:
      inset 0 0 0 2px var(--accent),
      0 2px 0 #0002;
    color: var(--text);
    font-weight: 800;
  }
  .offline {
    background: var(--danger);
    color: var(--danger-soft);
  }
  /* The same height in every phase, so that nothing jumps under a finger. */
  div {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    gap: var(--gap);
    height: var(--controls, clamp(142px, 26vh, 220px));
  }
</style>
