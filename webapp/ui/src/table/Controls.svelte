<!--
  The foot of a board: one line that says what to do or who is awaited, and the game's own controls.
  They give way to whatever stops this person from playing.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Game } from "../games/game";
  import { adviceOn, noteDecided } from "../teach/advice.svelte";
  import { t } from "../words/words.svelte";
  import Announcer from "./Announcer.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    /** What to do, said while it is this person's turn. */
    prompt: string;
    /** What can be done while others move, if anything. */
    meanwhile?: string | null;
    /** The kind of decision that is beginning. A newcomer gets `app-<game>-advice-<decision>` as the prompt. */
    decision: string | null;
    tell: Game["tell"];
    brief: () => string[];
    children: Snippet;
  }

  let { table, prompt, meanwhile, decision, tell, brief, children }: Props = $props();

  const { status, you, to_move, paused, can_skip, last_chance, deadline } = $derived(table.snapshot);
  /** They have moved since the warning, and need not see it in every turn. */
  let heeded = $state(false);
  const warned = $derived(table.myTurn && last_chance && deadline !== null && !heeded);
  const advice = $derived(decision && !warned && adviceOn(table, decision));
  const pressing = $derived.by(() => {
    if (status === "over") return t("app-game-over");
    if (table.offline) return t(table.held ? "app-move-held" : "app-reconnecting");
    if (table.me?.away && !paused) return t("app-away");
    if (paused) return t(paused.until ? "app-paused" : "app-deserted");
    if (!table.myTurn) return null;
    return warned ? `${t("app-last-chance")} ${prompt}` : advice || prompt;
  });
  const waiting = $derived.by(() => {
    const others = to_move.filter((seat) => seat !== you);
    if (others.length > 2) return t("app-awaited-many", { count: others.length });
    return others.length
      ? t("app-awaited", { count: others.length, names: others.map(table.nameOf).join(", ") })
      : "";
  });

  let begun: string | null = null;
  $effect(() => {
    if (table.sent && begun) noteDecided(table, begun);
    if (table.sent || decision) begun = table.sent ? null : decision;
  });
  $effect(() => {
    if (!last_chance || table.me?.away) heeded = false;
    else if (table.sent) heeded = true;
  });
</script>

<p
  tabindex="-1"
  data-prompt
  data-advice={advice ? "" : undefined}
  class={{ mine: pressing, long: advice || warned, alarm: table.offline || warned }}
>
  {pressing ?? meanwhile ?? waiting}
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
<Announcer {table} {tell} {brief} line={pressing} />

<style>
  p {
    display: grid;
    flex: none;
    place-items: center;
    min-height: 2.75rem;
    color: var(--muted);
    font: 500 clamp(0.875rem, 4.1vmin, 1.125rem) / 1.15 var(--display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .mine {
    color: var(--text);
    font-weight: 800;
  }
  .long {
    font-size: clamp(0.75rem, 3.6vmin, 1.125rem);
  }
  .alarm {
    color: var(--danger);
  }
  /* The same height in every phase, so that nothing jumps under a finger. */
  div {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    gap: var(--gap);
    min-height: var(--controls);
  }
</style>
